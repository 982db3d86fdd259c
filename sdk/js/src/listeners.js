/** @import { SeatEvents } from "../types/index.js" */

export class Listeners {
  /** @type {Set<{ event: string, listener: Function }>} */
  #all = new Set();

  get isEmpty() {
    return this.#all.size === 0;
  }

  /** @param {keyof SeatEvents} event */
  has(event) {
    return [...this.#all].some((entry) => entry.event === event);
  }

  /** Gives a function that removes it. @param {keyof SeatEvents} event @param {Function} listener */
  add(event, listener) {
    if (typeof listener !== "function") throw new TypeError("A listener must be a function.");
    const entry = { event, listener };
    this.#all.add(entry);
    return () => void this.#all.delete(entry);
  }

  /** @template {keyof SeatEvents} E @param {E} event @param {Parameters<SeatEvents[E]>} values */
  tell(event, ...values) {
    for (const entry of [...this.#all]) {
      if (entry.event === event && this.#all.has(entry)) callSafely(entry.listener, values);
    }
  }
}

/**
 * A listener's error is reported as uncaught, and disturbs neither the seat nor other listeners.
 * @param {Function} listener
 * @param {unknown[]} values
 */
export function callSafely(listener, values) {
  try {
    listener(...values);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
