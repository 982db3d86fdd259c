// Choosing the step that a move carries: that of the view from which it was made.
//
// A script that drives several seats decides one seat's move from another seat's reply. So the
// seats of one client tell each other how far their own moves have taken the game.
/** @import { View } from "../types/index.js" */

/** The game sessions that one client keeps track of at once. */
const SESSIONS_KEPT = 10_000;

export class Steps {
  /** For each join code, the step after this client's last move. @type {Map<string, number>} */
  #reached = new Map();

  /** @param {View} reply */
  moved({ code, step }) {
    const reached = Math.max(step, this.#reached.get(code) ?? 0);
    this.#reached.delete(code);
    this.#reached.set(code, reached);
    const [oldest] = this.#reached.keys();
    if (oldest && this.#reached.size > SESSIONS_KEPT) this.#reached.delete(oldest);
  }

  /**
   * Null if the move needs no step. Undefined if this view cannot have led to the move, which is
   * then meant for the game as it stands.
   * @param {View} view
   * @param {string} type
   * @param {boolean} looked Whether the program asked for this view, or follows the session.
   */
  choose(view, type, looked) {
    if (!view.actions.some((offer) => offer.type === type)) return undefined;
    const step = stepOf(view, type);
    const isBehind = view.step < (this.#reached.get(view.code) ?? 0);
    // A host's action, such as an abort, is never carried from its own game into the next.
    const isHeld = looked || type.startsWith("session.");
    return step !== null && isBehind && !isHeld ? undefined : step;
  }
}

/** @param {View} view @param {string} type */
export const stepOf = ({ actions, step }, type) =>
  actions.some((offer) => offer.type === type && !offer.needs_step) ? null : step;
