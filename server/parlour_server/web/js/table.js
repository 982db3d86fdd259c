// A seat as the screens use it: what it offers this device, and a way to act.
/** @import { Action, Move, Offer, Person, Seat, UnknownAction } from "./types.js" */
/** @import { Typed } from "./ui/typed.js" */
import { redraw } from "./ui/draw.js";
import { complain, dismissToast } from "./ui/toast.js";

/**
 * What the client keeps with a move until it is answered.
 * @typedef {object} Note
 * @property {Typed[]} [typed] What goes back into its boxes if the move is refused.
 * @property {number} [cardsLeft] How many cards a Seeker had left before this one.
 */

/** @param {Move} move */
export const noteOf = ({ note }) => /** @type {Note} */ (note ?? {});

/** Their controls would show secret options, a deck's cards or private chat. */
const NOT_ON_TV = ["session.say", "session.set_game", "session.set_options"];

export class Table {
  /** The last list of who is online, and the members at that time. @type {{ online: Seat["online"], members: string[] }} */
  #roll = { online: null, members: [] };

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.chatRead = seat.view.last_message_id;
    /** Whether this is a screen that everybody can see. */
    this.tv = seat.view.you.screen || Boolean(seat.save().tv);
  }

  get view() {
    return this.seat.view;
  }

  get messages() {
    return this.seat.messages;
  }

  /** The history of the game that is running, or was played last. */
  get happenings() {
    return this.seat.history.filter((entry) => entry.game_number === this.view.game_number);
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

  /** @returns {Person[]} */
  get members() {
    return [...this.view.players, ...this.view.spectators];
  }

  get host() {
    return this.members.find((person) => person.host);
  }

  /** @param {Person} person */
  isOffline({ id, bot, vacant }) {
    const { online, connected } = this.seat;
    // Somebody who joined after the list was made is missing from it, and yet is here.
    if (online !== this.#roll.online)
      this.#roll = { online, members: this.members.map(({ id }) => id) };
    // A device that has lost its own connection knows nothing of the others'.
    if (!online || !connected || bot || vacant || id === this.view.you.id) return false;
    return this.#roll.members.includes(id) && !online.includes(id);
  }

  /** @returns {Offer[]} */
  get offers() {
    const { actions, you } = this.view;
    if (!this.tv) return actions;
    // A host still runs the table from a shared screen.
    return actions.filter(({ type }) =>
      you.host
        ? type.startsWith("session.") && !NOT_ON_TV.includes(type)
        : type === "session.leave",
    );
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
    const person = [...players, ...spectators, ...former_players].find((each) => each.id === id);
    if (person || !id) return person?.name;
    // A view forgets those who have left once their game is cleared away.
    return this.seat.history.findLast(({ player }) => player === id)?.name ?? undefined;
  }

  /**
   * The moves of these types that are on their way, and not too late for the game as it stands.
   * @param {...(Action["type"] | (string & {}))} types
   */
  sending(...types) {
    const now = this.view.step;
    return this.seat.sending.filter(
      ({ action, step }) => types.includes(action.type) && (step ?? now) === now,
    );
  }

  /**
   * Says whether the action was accepted. If not, the player is told.
   * @param {Action} action
   * @param {Note} [note]
   */
  act(action, note) {
    return this.actUnchecked(action, note);
  }

  /**
   * Send an action that the generated types may not know, such as a plugin's.
   * @param {UnknownAction} action
   * @param {Note} [note]
   */
  async actUnchecked(action, note) {
    // Ignore a double tap while the first is still being sent. What has a note is meant twice.
    const isRepeat = JSON.stringify(this.seat.sending.at(-1)?.action) === JSON.stringify(action);
    if (isRepeat && !note) return false;
    // Hide the last error: it would seem to be about this move, and covers a phone's countdown.
    dismissToast();
    return this.seat.act(action, { note }).then(
      () => true,
      () => false,
    );
  }

  /** End the game session for everybody. */
  destroy() {
    this.seat.delete().catch(complain);
  }
}
