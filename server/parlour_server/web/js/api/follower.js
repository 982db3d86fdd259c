// Keeps one seat's view and chat current: by the event stream where it can, else by polling.
/** @import { Closed, Message, Messages, SavedSeat, View } from "../types.js" */
import { apiUrl, backOff, Refusal, request } from "./http.js";
import { shareConnections } from "./tabs.js";

const FIRST_EVENT_MS = 5000;
const SILENCE_MS = 10_000;
const LONG_POLL_SECONDS = 20;
const RETRY_STREAM_MS = 300_000;
const SHORT_POLL_MS = { visible: 1500, hidden: 5000 };

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView Views can come twice, or late.
 * @property {(message: Message) => void} onMessage Each comes once, in order.
 * @property {(online: boolean) => void} onConnection
 * @property {(reason: Closed["reason"]) => void} onClosed
 */

export class Follower {
  #seat;
  #listener;
  #running = new AbortController();
  /** Aborted to cut short whatever is being waited for. */
  #turn = new AbortController();
  #tabs = shareConnections(() => this.#turn.abort());
  #version = 0;
  #chatPosition = 0;
  #failures = 0;
  #streamFrom = 0;

  /** @param {SavedSeat} seat @param {Listener} listener */
  constructor(seat, listener) {
    this.#seat = seat;
    this.#listener = listener;
    for (const event of ["online", "offline", "pageshow"]) {
      addEventListener(event, () => this.#turn.abort(), { signal: this.#running.signal });
    }
    this.#run();
  }

  stop() {
    if (this.#running.signal.aborted) return;
    this.#running.abort();
    this.#turn.abort();
    this.#tabs.stop();
  }

  async #run() {
    while (!this.#running.signal.aborted) {
      const { signal } = (this.#turn = new AbortController());
      try {
        await this.#follow(signal);
      } catch (error) {
        if (signal.aborted) continue;
        const code = error instanceof Refusal && error.code;
        if (code === "unauthorized") return this.#close("removed");
        if (code === "session_not_found") return this.#close("expired");
        this.#listener.onConnection(false);
        await sleep(backOff(this.#failures++, error), signal);
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    // EventSource never says why it failed, so a plain request goes first and finds out.
    await this.#poll(0, signal);
    if (!this.#tabs.mayHold()) return sleep(SHORT_POLL_MS[document.visibilityState], signal);
    while (Date.now() < this.#streamFrom) await this.#poll(LONG_POLL_SECONDS, signal);
    if (await this.#stream(signal)) return sleep(backOff(0, null), signal);
    // If the server answers and yet the stream gave nothing, a proxy is holding it back.
    await this.#poll(0, signal);
    this.#streamFrom = Date.now() + RETRY_STREAM_MS;
  }

  /** @param {number} wait In seconds. @param {AbortSignal} signal */
  async #poll(wait, signal) {
    signal.throwIfAborted();
    const path = `/v1/sessions/${this.#seat.code}`;
    const options = { token: this.#seat.token, seconds: wait + 10, signal };
    /** @type {View} */
    const view = await request(
      wait ? `${path}?after=${this.#version}&wait=${wait}` : path,
      options,
    );
    this.#onView(view);
    if (view.last_message_id <= this.#chatPosition) return;
    /** @type {Messages} */
    const { messages } = await request(`${path}/messages?after=${this.#chatPosition}`, options);
    for (const message of messages) this.#onMessage(message);
    this.#chatPosition = Math.max(this.#chatPosition, view.last_message_id);
  }

  /** Listens until the stream fails. Says whether it ever worked. @param {AbortSignal} signal */
  async #stream(signal) {
    signal.throwIfAborted();
    const { code, stream_token } = this.#seat;
    const source = new EventSource(apiUrl(`/v1/sessions/${code}/events?token=${stream_token}`));
    const broken = new AbortController();
    let streamed = 0;
    source.addEventListener("view", (event) => {
      /** @type {View} */
      const view = JSON.parse(event.data);
      streamed = view.version;
      this.#onView(view);
    });
    source.addEventListener("message", (event) => this.#onMessage(JSON.parse(event.data)));
    source.addEventListener("closed", (event) => this.#close(JSON.parse(event.data).reason));
    source.addEventListener("error", () => broken.abort());
    signal.addEventListener("abort", () => broken.abort());
    try {
      await sleep(FIRST_EVENT_MS, broken.signal);
      // Scripts cannot see the heartbeats, so a silent stream is checked against the server.
      while (streamed && streamed >= this.#version && !broken.signal.aborted) {
        const before = streamed;
        await sleep(SILENCE_MS, broken.signal);
        if (streamed !== before || broken.signal.aborted) continue;
        await this.#poll(0, signal);
      }
      return streamed > 0;
    } finally {
      source.close();
    }
  }

  /** @param {View} view */
  #onView(view) {
    this.#version = Math.max(this.#version, view.version);
    this.#failures = 0;
    this.#listener.onView(view);
    this.#listener.onConnection(true);
  }

  /** @param {Message} message */
  #onMessage(message) {
    if (message.id <= this.#chatPosition) return;
    this.#chatPosition = message.id;
    this.#listener.onMessage(message);
  }

  /** @param {Closed["reason"]} reason */
  #close(reason) {
    this.stop();
    this.#listener.onClosed(reason);
  }
}

/**
 * Ends early once the signal is aborted.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function sleep(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(done, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", done);
    function done() {
      clearTimeout(timer);
      signal.removeEventListener("abort", done);
      resolve();
    }
  });
}
