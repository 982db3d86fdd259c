// One seat's moves, sent one at a time so that a retry cannot overtake a later move.
/** @import { Action, Move, View } from "../types/index.js" */
/** @import { Call } from "./connection.js" */
/** @import { Unanswered } from "./saved.js" */
import { randomKey } from "./connection.js";
import { ParlourError, whyGone } from "./errors.js";
import { stepOf } from "./steps.js";

/** @typedef {Move & { step?: number | null }} QueuedMove `step` is as `Steps.choose` gives it. */

/**
 * When either `on` function is called, the move has already left the list.
 * @typedef {object} Sender
 * @property {(route: string, call?: Omit<Call, "path">) => Promise<View>} request
 * @property {(move: Move, reply: View | undefined) => View} onLanded
 * @property {(move: Move, error: ParlourError, current: View | undefined) => void} onFailed
 */

export class Outbox {
  #moves;
  #sender;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Goes on with the moves that were stored. @param {Unanswered<QueuedMove>} moves @param {Sender} sender */
  constructor(moves, sender) {
    this.#moves = moves;
    this.#sender = sender;
    for (const move of moves.all) this.#enqueue(move);
  }

  get moves() {
    return this.#moves.all;
  }

  /** @param {Action} action @param {number} version @param {QueuedMove["step"]} step */
  add(action, version, step) {
    // A copy, so that a retry sends the same whatever the caller does to theirs.
    const move = { key: randomKey(), action: JSON.parse(JSON.stringify(action)), version, step };
    this.#moves.put(move);
    return this.#enqueue(move);
  }

  /** @param {QueuedMove} move */
  #enqueue(move) {
    const outcome = this.#last.then(() => this.#deliver(move));
    this.#last = outcome.catch(() => {});
    return outcome;
  }

  /** @param {QueuedMove} move */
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
    this.#moves.remove(move);
    return sender.onLanded(move, reply);
  }

  /** @param {QueuedMove} move */
  async #send(move) {
    let { action, key, step } = move;
    if (step === undefined) {
      // It is stored before the first try, so that no later try carries it into another round.
      step = stepOf(await this.#sender.request(""), action.type);
      this.#moves.put({ ...move, step });
    }
    const headers = { "Idempotency-Key": key };
    return this.#sender.request("/actions", { query: { step }, json: action, headers });
  }
}
