// One server: its games and decks, and the ways to a seat.
/** @import * as Public from "../types/index.js" */
/** @import { Api, ClientOptions, Joining } from "../types/index.js" */
/** @import { Unanswered } from "./saved.js" */
import { checkedKey, Connection, randomKey, segment, sessionPath } from "./connection.js";
import { ParlourError, whyGone } from "./errors.js";
import { Saved } from "./saved.js";
import { Seat } from "./seat.js";
import { Steps } from "./steps.js";

const UPLOAD_MS = 180_000;
const JOINS_KEPT_MS = 3_600_000;

/** @typedef {Joining & Public.Repeatable & { key: string, path: string, body: string, at: number }} SeatRequest */

/** @implements {Public.Client} */
export class Client {
  #connection;
  #saved;
  /** What this client's seats share. */
  #shared;
  /** @type {Unanswered<SeatRequest>} */
  #joins;
  /** Those of them that are being sent now, by key. @type {Map<string, Promise<Seat>>} */
  #underWay = new Map();
  /** Private, so that logging a client does not print it. */
  #apiKey;
  #options;

  /** @param {string | URL} url @param {ClientOptions} [options] */
  constructor(url, options = {}) {
    if (options.backendKey !== undefined && (options.storage || options.tabStorage)) {
      throw new TypeError("A back end needs no storage, and its key does not belong in a browser.");
    }
    this.#options = options;
    this.#apiKey = options.apiKey;
    this.#connection = new Connection(url, options);
    this.#saved = new Saved(String(url), options);
    this.#joins = this.#saved.joins();
    this.#shared = { connection: this.#connection, saved: this.#saved, steps: new Steps() };
  }

  get apiKey() {
    return this.#apiKey;
  }

  set apiKey(key) {
    this.#apiKey = key;
  }

  /** @param {string} id */
  asUser(id) {
    if (!this.#options.backendKey) throw new TypeError("asUser needs a client with a backendKey.");
    // HTTP drops outer spaces, which would make two users one.
    if (typeof id !== "string" || /^$|^ | $|[\0-\x1f\x7f]|\p{Cs}/u.test(id)) {
      throw new TypeError("A user's id must be a string, with no control codes or outer spaces.");
    }
    const { url } = this.#connection;
    const client = new Client(url, this.#options);
    client.#connection = client.#shared.connection = new Connection(url, this.#options, id);
    return client;
  }

  /** @type {Public.Client["games"]} */
  games() {
    return this.#connection.send({ path: "/v1/games" });
  }

  /** @type {Public.Client["lobby"]} */
  async lobby(code, { signal } = {}) {
    return this.#connection.send({ path: `${sessionPath(code)}/lobby`, signal });
  }

  /** @param {object} request @param {Public.Repeatable} [options] */
  async create(request, options) {
    return this.#askForSeat(undefined, "/v1/sessions", request, options);
  }

  /** @type {Public.Client["join"]} */
  async join(code, request, options) {
    return this.#askForSeat(code, `${sessionPath(code)}/players`, request, options);
  }

  /** @type {Public.Client["reclaim"]} */
  async reclaim(code, key) {
    return this.#askForSeat(code, `${sessionPath(code)}/reclaim`, { key });
  }

  get joining() {
    const request = this.#unfinishedJoin(() => true);
    return request && { code: request.code, name: request.name };
  }

  /** @type {Public.Client["resume"]} */
  async resume(keys, { signal } = {}) {
    const saved = { token: "", ...(typeof keys === "string" ? { code: keys } : keys) };
    try {
      const call = { path: sessionPath(saved.code), token: saved.token, signal };
      return new Seat(this.#shared, saved, await this.#connection.send(call));
    } catch (error) {
      if (whyGone(error)) this.forget(saved);
      throw error;
    }
  }

  /** @type {Public.Client["restore"]} */
  async restore({ code, signal } = {}) {
    const fits = (/** @type {Joining} */ each) => !code || each.code === normalCode(code);
    const request = this.#unfinishedJoin(fits);
    if (request) return this.#send(request);
    const saved = this.#saved.seatOfTab();
    return saved && fits(saved) ? this.resume(saved, { signal }) : undefined;
  }

  savedSeats() {
    return this.#saved.seats();
  }

  /** @type {Public.Client["forget"]} */
  forget(saved) {
    this.#saved.forget(saved);
  }

  /** @type {Public.Client["decks"]} */
  decks() {
    return this.#connection.send({ path: "/v1/decks" });
  }

  /** Tried once, as it can be long and has no idempotency key. @type {Public.Client["uploadDeck"]} */
  uploadDeck(content, query) {
    const file = Array.isArray(content) ? formOf(content) : blobOf(content);
    const headers = { "X-API-Key": this.#apiKey };
    return this.#connection.once({ path: "/v1/decks", query, file, headers, extraTime: UPLOAD_MS });
  }

  /** @type {Public.Client["deck"]} */
  async deck(id, token) {
    return this.#connection.send({ path: `/v1/decks/${segment(id)}`, token });
  }

  /** @type {Public.Client["deleteDeck"]} */
  async deleteDeck(id, token) {
    await this.#connection.once({ method: "DELETE", path: `/v1/decks/${segment(id)}`, token });
  }

  /** Unless the tab has taken another seat since. @param {(each: Joining) => boolean} fits */
  #unfinishedJoin(fits) {
    const seat = this.#saved.seatOfTab();
    const since = seat && fits(seat) ? seat.savedAt : 0;
    return this.#joins.all.findLast((each) => fits(each) && each.at >= since);
  }

  /**
   * @param {string | undefined} code
   * @param {string} path
   * @param {{ name?: string, key?: string }} fields
   * @param {Public.Repeatable} [options]
   */
  #askForSeat(code, path, fields, options) {
    if (!fields || typeof fields !== "object") {
      throw new TypeError('A request for a seat is an object, such as { name: "Al" }.');
    }
    const idempotencyKey = checkedKey(options?.idempotencyKey);
    const [body, at] = [JSON.stringify(fields), Date.now()];
    for (const old of this.#joins.all) if (at - old.at > JOINS_KEPT_MS) this.#joins.remove(old);
    // If the same was asked before and got no answer, the old key finds the seat that it made.
    const { key } = this.#joins.all.find(
      (each) => each.path === path && each.body === body && !this.#underWay.has(each.key),
    ) ?? { key: randomKey() };
    const request = {
      key,
      idempotencyKey,
      path,
      body,
      code: code && normalCode(code),
      name: fields.name,
      at,
    };
    this.#joins.put(request);
    return this.#send(request);
  }

  /** @param {SeatRequest} request */
  #send(request) {
    const seat =
      this.#underWay.get(request.key) ??
      this.#takeSeat(request).finally(() => this.#underWay.delete(request.key));
    this.#underWay.set(request.key, seat);
    return seat;
  }

  /** @param {SeatRequest} request */
  async #takeSeat(request) {
    const { key, idempotencyKey = key, path, body, code } = request;
    const headers = {
      "Idempotency-Key": idempotencyKey,
      "X-API-Key": code ? undefined : this.#apiKey,
    };
    try {
      /** @type {Api["Seat"]} */
      const { view, ...keys } = await this.#connection.send({
        path,
        json: JSON.parse(body),
        headers,
      });
      this.#joins.remove(request);
      return new Seat(this.#shared, keys, view);
    } catch (error) {
      const mayHaveLanded = error instanceof ParlourError && (!error.status || error.status > 500);
      if (!mayHaveLanded) this.#joins.remove(request);
      throw error;
    }
  }
}

/** Case, spaces and hyphens do not matter. @param {string} code */
const normalCode = (code) => code.replace(/[\s-]/g, "").toUpperCase();

/** @param {Blob | Uint8Array | string} content */
function blobOf(content) {
  return content instanceof Blob ? content : new Blob([/** @type {BlobPart} */ (content)]);
}

/** @param {(Blob | Uint8Array)[]} files */
function formOf(files) {
  const form = new FormData();
  for (const file of files) form.append("files", blobOf(file));
  return form;
}
