// One seat's moves, sent one at a time so that a retry cannot overtake a later move.
/** @import { Move, View } from "../types/index.js" */
/** @import { Call } from "./connection.js" */
/** @import { Unanswered } from "./saved.js" */
import { randomKey } from "./connection.js";
import { ParlourError, whyGone } from "./errors.js";
import { stepOf } from "./steps.js";

/**
 * When either `on` function is called, the move has already left the list.
 * @typedef {object} Sender
 * @property {(route: string, call?: Omit<Call, "path">) => Promise<View>} request
 * @property {(move: Move, reply: View) => Promise<void>} fetchEffect Gets what a reply lacks.
 * @property {(move: Move, reply: View | undefined) => View} onLanded
 * @property {(move: Move, error: ParlourError, current: View | undefined) => void} onFailed
 */

export class Outbox {
  #moves;
  #sender;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Goes on with the moves that were stored. @param {Unanswered<Move>} moves @param {Sender} sender */
  constructor(moves, sender) {
    this.#moves = moves;
    this.#sender = sender;
    moves.all.forEach(() => this.#enqueue());
  }

  get moves() {
    return this.#moves.all;
  }

  /** @param {Omit<Move, "key">} parts */
  add(parts) {
    const key = randomKey();
    // A copy, so that a retry sends the same whatever the caller does to theirs.
    this.#moves.put({ key, ...JSON.parse(JSON.stringify(parts)) });
    return this.#enqueue();
  }

  /** Each call sends the move that is first once the earlier calls are done. */
  #enqueue() {
    const outcome = this.#last.then(() => this.#deliver(/** @type {Move} */ (this.moves[0])));
    this.#last = outcome.catch(() => {});
    return outcome;
  }

  /** @param {Move} move */
  async #deliver(move) {
    const sender = this.#sender;
    let reply;
    try {
      reply = await this.#send(move);
    } catch (error) {
      const code = error instanceof ParlourError && error.code;
      // The token has died with an earlier try, whose reply was lost.
      const hasLeft = move.action?.type === "session.leave" && whyGone(error) === "removed";
      if (!hasLeft) {
        // The next move must not be made from the same old view.
        const current = code === "stale_step" ? await sender.request("").catch(() => {}) : null;
        this.#moves.remove(move);
        if (error instanceof ParlourError) sender.onFailed(move, error, current ?? undefined);
        throw error;
      }
    }
    if (reply) await sender.fetchEffect(move, reply);
    const [, next] = this.moves;
    // So that this move's effect is not taken for that of an equal move after it.
    if (next && reply && next.version < reply.version) {
      this.#moves.put({ ...next, version: reply.version });
    }
    this.#moves.remove(move);
    return sender.onLanded(move, reply);
  }

  /** @param {Move} move */
  async #send(move) {
    let { action, key, idempotencyKey, step } = move;
    if (step === undefined) {
      // It is stored before the first try, so that no later try carries it into another round.
      step = stepOf(await this.#sender.request(""), action.type);
      this.#moves.put({ ...move, step });
    }
    const headers = { "Idempotency-Key": idempotencyKey ?? key };
    return this.#sender.request("/actions", { query: { step }, json: action, headers });
  }
}
