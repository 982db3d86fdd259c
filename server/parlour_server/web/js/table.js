// A seat as the screens use it: what it offers this device, and a way to act.
/** @import { Action, Offer, Seat, UnknownAction } from "./types.js" */
import { redraw } from "./ui/draw.js";
import { complain, dismissToast } from "./ui/toast.js";

export class Table {
  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.chatRead = seat.view.last_message_id;
    /** Whether this is a screen that everybody can see. */
    this.tv = Boolean(seat.save().tv ?? seat.view.you.screen);
  }

  get view() {
    return this.seat.view;
  }

  get messages() {
    return this.seat.messages;
  }

  /** The server's time, whatever the device's clock says. */
  now = () => this.seat.now();

  /** @param {boolean} tv */
  setTv(tv) {
    this.tv = tv;
    this.seat.save({ tv });
    redraw();
  }

  get myMove() {
    return this.view.waiting_for.includes(this.view.you.id);
  }

  /** @returns {Offer[]} */
  get offers() {
    return this.tv ? [] : this.view.actions;
  }

  /**
   * The offer of an action or, with `field`, of its form that has it.
   * @param {Action["type"]} type
   * @param {string} [field]
   */
  offer(type, field) {
    return this.offers.find((offer) => offer.type === type && (!field || field in offer.fields));
  }

  /**
   * The ids that an action's field takes now.
   * @param {Action["type"]} type
   * @param {string} field
   */
  choices(type, field) {
    return (this.offer(type, field)?.fields[field]?.enum ?? []).map(String);
  }

  /** @param {string | null | undefined} id */
  nameOf(id) {
    const { players, spectators, former_players } = this.view;
    return [...players, ...spectators, ...former_players].find((each) => each.id === id)?.name;
  }

  /** Says whether the action was accepted. If not, the player is told. @param {Action} action */
  act(action) {
    return this.actUnchecked(action);
  }

  /**
   * Send an action that the generated types may not know, such as a plugin's.
   * @param {UnknownAction} action
   */
  async actUnchecked(action) {
    // Ignore a double tap while the first is still being sent.
    const isRepeat = JSON.stringify(this.seat.sending.at(-1)?.action) === JSON.stringify(action);
    if (isRepeat && action.type !== "session.say") return false;
    // Hide the last error: it would seem to be about this move, and covers a phone's countdown.
    dismissToast();
    return this.seat.act(action).then(
      () => true,
      () => false,
    );
  }

  /** End the game session for everybody. */
  destroy() {
    this.seat.delete().catch(complain);
  }
}
