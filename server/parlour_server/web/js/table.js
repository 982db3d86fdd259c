// One seat at one game session: the newest view, the chat, and a way to act.
/** @import { Action, Closed, Message, Offer, SavedSeat, UnknownAction, View } from "./types.js" */
import { request, send } from "./api/http.js";
import { saveSeat } from "./api/seats.js";
import { redraw } from "./ui/draw.js";
import { complain, dismissToast } from "./ui/toast.js";

const MESSAGES_KEPT = 1000;
/** These actions are sent without `step`, as they stay valid when the game moves on. */
const TIMELESS = ["session.say", "session.leave"];

export class Table {
  /** @type {Message[]} */
  messages = [];
  /** Actions on their way, as JSON. @type {Set<string>} */
  sending = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #clockOffset = 0;
  #onClosed;

  /**
   * @param {SavedSeat} seat
   * @param {View} view
   * @param {(reason: Closed["reason"]) => void} onClosed
   */
  constructor(seat, view, onClosed) {
    this.seat = seat;
    this.view = view;
    this.chatRead = view.last_message_id;
    this.#onClosed = onClosed;
    this.show(view);
  }

  /** @param {View} view */
  show(view) {
    if (view.version < this.view.version) return;
    this.view = view;
    this.#clockOffset = Date.parse(view.now) - Date.now();
    redraw();
  }

  /** @param {Message} message */
  hear(message) {
    this.messages = [...this.messages, message].slice(-MESSAGES_KEPT);
    redraw();
  }

  /** The server's time, whatever the device's clock says. */
  now = () => Date.now() + this.#clockOffset;

  /** Whether this is a screen that everybody can see. */
  get tv() {
    return this.seat.tv;
  }

  /** @param {boolean} tv */
  setTv(tv) {
    this.seat.tv = tv;
    saveSeat(this.seat);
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

  /** Says whether the action was accepted, and tells the player if not. @param {Action} action */
  act(action) {
    return this.actUnchecked(action);
  }

  /**
   * Send an action that the generated types may not know, such as a plugin's.
   * @param {UnknownAction} action
   */
  async actUnchecked(action) {
    const json = JSON.stringify(action);
    const timeless = TIMELESS.includes(action.type);
    // Ignore a double tap while the first is still being sent.
    if (this.sending.has(json) && !timeless) return false;
    this.sending.add(json);
    // Hide the last error: it would seem to be about this move, and covers a phone's countdown.
    dismissToast();
    const query = timeless ? "" : `?step=${this.view.step}`;
    const path = `/v1/sessions/${this.seat.code}/actions${query}`;
    /** @type {Promise<View>} */
    const reply = this.#queue.then(() => send(path, { token: this.seat.token, body: action }));
    // One at a time, so that a retry cannot overtake a later action.
    this.#queue = reply.catch(() => {});
    try {
      this.show(await reply);
      if (action.type === "session.leave") this.#onClosed("removed");
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.sending.delete(json);
      redraw();
    }
  }

  /** End the game session for everybody. */
  destroy() {
    const { code, token } = this.seat;
    const reply = request(`/v1/sessions/${code}`, { method: "DELETE", token });
    reply.then(() => this.#onClosed("deleted"), complain);
  }
}
