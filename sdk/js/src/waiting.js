import { ParlourError } from "./errors.js";

/** Milliseconds to wait after a failure. @param {number} attempt @param {unknown} [error] */
export function backOff(attempt, error) {
  const asked = error instanceof ParlourError ? error.retryAfter * 1000 : 0;
  return asked + Math.min(400 * 2 ** attempt, 4000) * (0.5 + Math.random() / 2);
}

/**
 * Ends early once the signal is aborted.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const limit = new TimeLimit(ms, signal);
    if (limit.signal.aborted) return resolve();
    limit.signal.addEventListener("abort", () => resolve());
  });
}

/** A signal that aborts when its time is up, or when `outer` does. Call `end` when done. */
export class TimeLimit {
  #controller = new AbortController();
  signal = this.#controller.signal;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #outer;

  /** @param {number} ms @param {AbortSignal} [outer] */
  constructor(ms, outer) {
    this.#outer = outer;
    this.restart(ms);
    outer?.addEventListener("abort", this.end);
    if (outer?.aborted) this.end();
  }

  /** @param {number} ms */
  restart(ms) {
    clearTimeout(this.#timer);
    // A longer delay would overflow, and fire at once.
    if (!this.signal.aborted) this.#timer = setTimeout(this.end, Math.min(ms, 2 ** 31 - 1));
  }

  end = () => {
    clearTimeout(this.#timer);
    this.#outer?.removeEventListener("abort", this.end);
    this.#controller.abort();
  };
}
