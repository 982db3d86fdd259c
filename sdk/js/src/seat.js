// One member's place in a game session: what they know, and a way to act.
/** @import * as Public from "../types/index.js" */
/** @import { Api, HistoryEntry, Message, Move, Snapshot, View } from "../types/index.js" */
/** @import { SavedSeat, SeatKeys } from "../types/index.js" */
/** @import { Call, Connection } from "./connection.js" */
/** @import { ParlourError } from "./errors.js" */
/** @import { Saved } from "./saved.js" */
/** @import { Steps } from "./steps.js" */
import { checkedKey, randomKey, sessionPath } from "./connection.js";
import { seatGone, whyGone } from "./errors.js";
import { Follower } from "./follower.js";
import { callSafely, Listeners } from "./listeners.js";
import { Outbox } from "./outbox.js";

const EVENTS = ["change", "view", "message", "happened", "presence", "failed", "closed"];
/** Of messages, and of history entries. */
const MOST_KEPT = 1000;

/** @implements {Public.Seat} */
export class Seat {
  #connection;
  #saved;
  #steps;
  /** With the program's own notes. */
  #keys;
  #outbox;
  #listeners = new Listeners();
  /** @type {Follower | undefined} */
  #follower;
  /** @type {Snapshot} */
  #snapshot;
  #clockOffset;
  /** The version of the last view that the program asked for. */
  #lookedAt = 0;
  /** Moves from before a reload have no promise, so their failures wait for a listener. */
  #restoredKeys;
  /** @type {[ParlourError, Move][]} */
  #unheardFailures = [];

  /**
   * @param {{ connection: Connection, saved: Saved, steps: Steps }} client
   * @param {SeatKeys} keys
   * @param {View} view
   */
  constructor({ connection, saved, steps }, keys, view) {
    this.#connection = connection;
    this.#saved = saved;
    this.#steps = steps;
    this.#keys = { ...keys, code: view.code, token: keys.token };
    this.code = view.code;
    this.id = view.you.id;
    this.#clockOffset = Date.parse(view.now) - Date.now();
    this.#outbox = new Outbox(saved.moves(keys), {
      request: (route, call) => this.#request(route, call),
      fetchEffect: (move, reply) => this.#fetchEffect(move, reply),
      onLanded: (move, reply) => this.#onLanded(move, reply),
      onFailed: (move, error, current) => this.#onFailed(move, error, current),
    });
    const sending = this.#outbox.moves;
    this.#restoredKeys = sending.map((move) => move.key);
    this.#snapshot = {
      view,
      messages: [],
      history: [],
      online: null,
      sending,
      connected: true,
      closed: null,
    };
    this.save();
  }

  get token() {
    return this.#keys.token;
  }

  get snapshot() {
    return this.#snapshot;
  }

  get view() {
    return this.#snapshot.view;
  }

  get messages() {
    return this.#snapshot.messages;
  }

  get history() {
    return this.#snapshot.history;
  }

  get online() {
    return this.#snapshot.online;
  }

  get sending() {
    return this.#snapshot.sending;
  }

  get connected() {
    return this.#snapshot.connected;
  }

  get closed() {
    return this.#snapshot.closed;
  }

  /** @type {Public.Seat["subscribe"]} */
  subscribe(listener) {
    const stop = this.on("view", listener);
    callSafely(listener, [this.view]);
    return stop;
  }

  /** @type {Public.Seat["on"]} */
  on(event, listener) {
    if (!EVENTS.includes(event)) throw new TypeError(`The events are: ${EVENTS.join(", ")}.`);
    const remove = this.#listeners.add(event, listener);
    this.#followIfHeard();
    if (event === "failed") queueMicrotask(() => this.#tellFailures());
    return () => {
      remove();
      this.#followIfHeard();
    };
  }

  /** @type {Public.Seat["waitUntil"]} */
  async waitUntil(predicate, { signal } = {}) {
    await this.refresh({ signal });
    let wake = () => {};
    const onChange = () => wake();
    /** Listening begins only if there is something to wait for. @type {(() => void) | undefined} */
    let stop;
    signal?.addEventListener("abort", onChange);
    try {
      while (!predicate(this.view)) {
        signal?.throwIfAborted();
        if (this.closed) throw seatGone(this.closed);
        stop ??= this.on("change", onChange);
        await new Promise((resolve) => (wake = () => resolve(null)));
      }
      this.#lookedAt = this.view.version;
      return this.view;
    } finally {
      signal?.removeEventListener("abort", onChange);
      stop?.();
    }
  }

  /** @type {Public.Seat["refresh"]} */
  async refresh({ signal } = {}) {
    this.#show(await this.#request("", { signal }));
    this.#lookedAt = this.view.version;
    return this.view;
  }

  /** @type {Public.Seat["offer"]} */
  offer(type, field) {
    return this.view.actions.find((each) => each.type === type && (!field || field in each.fields));
  }

  now() {
    return Date.now() + this.#clockOffset;
  }

  /** @param {{ type: string }} action @param {Public.MoveOptions} [options] */
  async act(action, { step, note, idempotencyKey } = {}) {
    if (typeof action?.type !== "string") {
      throw new TypeError('An action is an object with a type, such as { type: "session.start" }.');
    }
    const { view } = this;
    const looked = Boolean(this.#follower) || this.#lookedAt === view.version;
    if (step === undefined) step = this.#steps.choose(view, action.type, looked);
    const outcome = this.#outbox.add({
      action: /** @type {Public.Action} */ (action),
      version: view.version,
      step,
      note,
      idempotencyKey: checkedKey(idempotencyKey),
    });
    this.#update({});
    return outcome;
  }

  /** @type {Public.Seat["fetchMessages"]} */
  async fetchMessages(after) {
    /** @type {Api["Messages"]} */
    const { messages } = await this.#request("/messages", { query: { after } });
    return messages;
  }

  /** @type {Public.Seat["fetchHistory"]} */
  async fetchHistory(after) {
    /** @type {Api["History"]} */
    const { entries } = await this.#request("/history", { query: { after } });
    return entries;
  }

  async fetchPresence() {
    /** @type {Api["Presence"]} */
    const { online } = await this.#request("/presence");
    return online;
  }

  /** @type {Public.Seat["record"]} */
  async record(gameNumber) {
    gameNumber ??= /** @type {View} */ (await this.#request("")).game_number;
    return this.#request(`/records/${Number(gameNumber)}`);
  }

  /** @type {Public.Seat["transfer"]} */
  transfer(player) {
    const headers = { "Idempotency-Key": randomKey() };
    return this.#request("/transfers", { json: { player }, headers });
  }

  async delete() {
    const call = { method: "DELETE", path: sessionPath(this.code), token: this.token };
    await this.#connection.send(call).catch((error) => {
      // It is gone either way, perhaps by an earlier try whose reply was lost.
      if (whyGone(error) !== "expired") throw error;
    });
    this.#close("deleted");
  }

  /** @type {Public.Seat["save"]} */
  save(notes) {
    this.#keys = { ...this.#keys, ...notes };
    /** @type {SavedSeat} */
    const saved = { ...this.#keys, name: this.view.you.name, savedAt: Date.now() };
    if (!this.closed) this.#saved.keep(saved);
    return saved;
  }

  /** @template T @param {string} route @param {Omit<Call, "path">} [call] @returns {Promise<T>} */
  async #request(route, call) {
    const path = sessionPath(this.code) + route;
    try {
      return await this.#connection.send({ ...call, path, token: this.token });
    } catch (error) {
      const reason = whyGone(error);
      if (reason) this.#close(reason);
      throw error;
    }
  }

  #followIfHeard() {
    if (this.#listeners.isEmpty || this.closed) {
      this.#follower?.stop();
      this.#follower = undefined;
      return;
    }
    this.#follower ??= new Follower(this.#connection, this.token, {
      known: () => this.#snapshot,
      onView: (view) => this.#show(view),
      onMessages: (messages) => this.#hear(messages),
      onEntries: (entries) => this.#noteEntries(entries),
      onPresence: (online) => this.#notePresence(online),
      onConnection: (connected) => this.#update({ connected }),
      onClosed: (reason) => this.#close(reason),
    });
  }

  /** Replies and events can overtake each other. @param {View | undefined} view */
  #show(view) {
    const before = this.view;
    if (view && view.version >= before.version) {
      this.#clockOffset = Date.parse(view.now) - Date.now();
    }
    if (!view || view.version <= before.version) return this.#update({});
    this.#update({ view });
    if (view.you.name !== before.you.name) this.save();
    this.#listeners.tell("view", view);
  }

  /** @param {Message[]} messages */
  #hear(messages) {
    for (const message of messages) {
      if (message.id <= (this.messages.at(-1)?.id ?? 0)) continue;
      this.#update({ messages: [...this.messages, message].slice(-MOST_KEPT) });
      this.#listeners.tell("message", message);
    }
  }

  /** @param {HistoryEntry[]} entries */
  #noteEntries(entries) {
    for (const entry of entries) {
      if (entry.id <= (this.history.at(-1)?.id ?? 0)) continue;
      this.#update({ history: [...this.history, entry].slice(-MOST_KEPT) });
      this.#listeners.tell("happened", entry);
      if (entry.type === "session.removed") this.#dropErasedMessages(entry.member).catch(() => {});
    }
  }

  /** A host who removes a member may erase their chat too. @param {string} member */
  async #dropErasedMessages(member) {
    if (member === this.id || !this.messages.some(({ player }) => player === member)) return;
    const kept = new Set((await this.fetchMessages()).map(({ id }) => id));
    const messages = this.messages.filter(({ id, player }) => player !== member || kept.has(id));
    if (messages.length < this.messages.length) this.#update({ messages });
  }

  /** @param {string[]} online */
  #notePresence(online) {
    if (online.join() === this.online?.join()) return;
    this.#update({ online });
    this.#listeners.tell("presence", online);
  }

  /** A reply holds no chat, and the stream may be slow to bring it. @param {Move} move @param {View} reply */
  async #fetchEffect({ action }, { last_message_id }) {
    const after = this.messages.at(-1)?.id;
    if (action.type !== "session.say" || !this.#follower || (after ?? 0) >= last_message_id) return;
    const call = {
      path: `${sessionPath(this.code)}/messages`,
      query: { after },
      token: this.token,
    };
    /** If this fails, the follower will bring them. @type {Api["Messages"] | null} */
    const reply = await this.#connection.once(call).catch(() => null);
    this.#hear(reply?.messages ?? []);
  }

  /** One change takes the move off `sending` and shows its effect. @param {Move} move @param {View | undefined} reply */
  #onLanded(move, reply) {
    if (reply) this.#steps.moved(reply);
    this.#show(reply);
    if (move.action.type === "session.leave") this.#close("removed");
    return reply ?? this.view;
  }

  /** @param {Move} move @param {ParlourError} error @param {View | undefined} current */
  #onFailed(move, error, current) {
    this.#show(current);
    if (!this.#restoredKeys.includes(move.key)) return this.#listeners.tell("failed", error, move);
    this.#unheardFailures.push([error, move]);
    this.#tellFailures();
  }

  #tellFailures() {
    if (!this.#listeners.has("failed")) return;
    for (const each of this.#unheardFailures.splice(0)) this.#listeners.tell("failed", ...each);
  }

  /** @param {Api["Closed"]["reason"]} reason */
  #close(reason) {
    if (this.closed) return;
    this.#saved.forget(this.#keys);
    this.#update({ closed: reason });
    this.#followIfHeard();
    this.#listeners.tell("closed", reason);
  }

  /** Every update also takes in the outbox's list. @param {Partial<Snapshot>} changes */
  #update(changes) {
    const [before, after] = [this.#snapshot, { ...changes, sending: this.#outbox.moves }];
    if (Object.entries(after).every(([name, value]) => Object(before)[name] === value)) return;
    this.#snapshot = { ...before, ...after };
    this.#listeners.tell("change", this.#snapshot);
  }
}
