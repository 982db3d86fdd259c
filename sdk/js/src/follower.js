// Keeps a seat current: by the event stream where it can, else by polling.
/** @import { Api, HistoryEntry, Message, Snapshot, View } from "../types/index.js" */
/** @import { Call, Connection } from "./connection.js" */
import { sessionPath } from "./connection.js";
import { whyGone } from "./errors.js";
import { readEvents } from "./event-stream.js";
import { patched } from "./patch.js";
import { shareConnections } from "./tabs.js";
import { backOff, sleep } from "./waiting.js";

const FIRST_EVENT_MS = 5000;
/** The server sends a heartbeat after 15 s of silence. */
const SILENCE_MS = 20_000;
const LONG_POLL_SECONDS = 20;
/** How long to poll after one stream has given nothing, and after several in a row. */
const POLL_FOR_MS = { once: 30_000, again: 300_000 };
const PRESENCE_POLL_MS = 10_000;
const SHORT_POLL_MS = { visible: 1500, hidden: 5000 };

/**
 * Views, messages and entries can come twice, or late.
 * @typedef {object} Listener
 * @property {() => Snapshot} known
 * @property {(view: View) => void} onView
 * @property {(messages: Message[]) => void} onMessages
 * @property {(entries: HistoryEntry[]) => void} onEntries
 * @property {(online: string[]) => void} onPresence
 * @property {(connected: boolean) => void} onConnection
 * @property {(reason: Api["Closed"]["reason"]) => void} onClosed
 */

export class Follower {
  #connection;
  #token;
  #listener;
  #path;
  #running = new AbortController();
  /** Aborted to cut short whatever is being waited for. */
  #turn = new AbortController();
  #tabs = shareConnections(() => this.#turn.abort());
  #lastEventId = "";
  /** The `last_message_id` up to which polling has read the chat. */
  #chatRead = 0;
  /** The version up to which polling has read everything. */
  #polled = 0;
  #presenceDue = 0;
  #failures = 0;
  #emptyStreams = 0;
  #silentStreams = 0;
  #pollUntil = 0;

  /** @param {Connection} connection @param {string} token @param {Listener} listener */
  constructor(connection, token, listener) {
    this.#connection = connection;
    this.#token = token;
    this.#listener = listener;
    this.#path = sessionPath(listener.known().view.code);
    for (const event of ["online", "offline", "pageshow"]) {
      globalThis.addEventListener?.(event, () => this.#turn.abort(), {
        signal: this.#running.signal,
      });
    }
    this.#run();
  }

  stop() {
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
        const reason = whyGone(error);
        if (reason) return this.#listener.onClosed(reason);
        this.#listener.onConnection(false);
        await sleep(backOff(this.#failures++, error), signal);
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const mayHold = this.#tabs.mayHold();
    // After a failure a plain request goes first, as only it can show that the server is back.
    if (this.#failures || !mayHold) await this.#poll(0, signal);
    if (!mayHold) return sleep(SHORT_POLL_MS[document.hidden ? "hidden" : "visible"], signal);
    while (Date.now() < this.#pollUntil) await this.#poll(LONG_POLL_SECONDS, signal);
    if (await this.#stream(signal)) {
      this.#emptyStreams = 0;
      return sleep(backOff(0), signal);
    }
    // If the server answers and yet the stream gave nothing, a proxy is holding it back.
    await this.#poll(0, signal);
    this.#pollUntil = Date.now() + POLL_FOR_MS[this.#emptyStreams++ ? "again" : "once"];
  }

  /** @param {number} wait In seconds. @param {AbortSignal} signal */
  async #poll(wait, signal) {
    const listener = this.#listener;
    // Not the seat's own version: a move's reply raises that, and brings no chat or history.
    const query = wait ? { after: this.#polled, wait } : {};
    /** @type {View} */
    const view = await this.#get("", { query, extraTime: wait * 1000, signal });
    listener.onView(view);
    if (view.last_message_id > this.#chatRead) {
      const query = { after: listener.known().messages.at(-1)?.id };
      /** @type {Api["Messages"]} */
      const { messages } = await this.#get("/messages", { query, signal });
      listener.onMessages(messages);
      this.#chatRead = view.last_message_id;
    }
    if (view.version > this.#polled) {
      const query = { after: listener.known().history.at(-1)?.id };
      /** @type {Api["History"]} */
      const { entries } = await this.#get("/history", { query, signal });
      listener.onEntries(entries);
    }
    if (Date.now() >= this.#presenceDue) {
      /** @type {Api["Presence"]} */
      const { online } = await this.#get("/presence", { signal });
      listener.onPresence(online);
      this.#presenceDue = Date.now() + PRESENCE_POLL_MS;
    }
    this.#polled = view.version;
    this.#failures = 0;
    listener.onConnection(true);
  }

  /** @template T @param {string} route @param {Omit<Call, "path">} call @returns {Promise<T>} */
  #get(route, call) {
    return this.#connection.once({ ...call, path: this.#path + route, token: this.#token });
  }

  /** Listens until the stream ends. Says whether it worked. @param {AbortSignal} signal */
  async #stream(signal) {
    const headers = { Accept: "text/event-stream", "Last-Event-ID": this.#lastEventId };
    const path = `${this.#path}/events`;
    const call = { path, query: { patch: true }, token: this.#token, headers, signal };
    /** The view that this stream sent last, which its next patch is for. @type {View | undefined} */
    let view;
    let heardAt = Date.now();
    try {
      await this.#connection.open(call, FIRST_EVENT_MS, async ({ body }, limit) => {
        if (!body) return;
        for await (const events of readEvents(body)) {
          heardAt = Date.now();
          limit.restart(SILENCE_MS);
          for (const { name, id, data } of events) {
            signal.throwIfAborted();
            if (name === "view" || name === "patch") {
              const last = view;
              view = undefined; // If the patch does not fit, polling takes over.
              view = name === "view" ? JSON.parse(data) : patched(last, JSON.parse(data));
            }
            this.#pass(name, data, view);
            this.#lastEventId = id;
          }
        }
      });
    } catch (error) {
      if (whyGone(error)) throw error;
    }
    // One silence is a dead connection. Two are a proxy that passes on only a stream's beginning.
    this.#silentStreams = Date.now() - heardAt > SILENCE_MS - 1000 ? this.#silentStreams + 1 : 0;
    return view !== undefined && this.#silentStreams < 2;
  }

  /** Unknown events are skipped. @param {string} name @param {string} data @param {View} [view] */
  #pass(name, data, view) {
    const listener = this.#listener;
    if (name === "message") listener.onMessages([JSON.parse(data)]);
    else if (name === "happened") listener.onEntries([JSON.parse(data)]);
    else if (name === "presence") listener.onPresence(JSON.parse(data).online);
    else if (name === "closed") listener.onClosed(JSON.parse(data).reason);
    else if (view && (name === "view" || name === "patch")) {
      listener.onView(view);
      listener.onConnection(true);
    }
  }
}
