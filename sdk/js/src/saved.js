// What outlasts a reload. A tab remembers its own seat, so that two tabs can be two players, and
// the browser remembers them all, so that a closed tab can get its seat back, with its unsent moves.
/** @import { ClientOptions, SavedSeat, SeatKeys, Storage } from "../types/index.js" */

const KEPT_MS = 7 * 24 * 3600 * 1000;

export class Saved {
  #prefix;
  #storage;
  #tabStorage;
  #moveStorage;

  /** Each server has its own keys. @param {string} server @param {ClientOptions} options */
  constructor(server, { storage, tabStorage = storage }) {
    this.#prefix = `parlour:${server}:`;
    this.#storage = storage;
    this.#tabStorage = tabStorage;
    this.#moveStorage = storage ?? tabStorage;
  }

  /** @returns {SavedSeat | undefined} */
  seatOfTab() {
    const seat = read(this.#tabStorage, `${this.#prefix}tab`);
    return isSeat(seat) ? seat : undefined;
  }

  /** The newest first. */
  seats() {
    const storage = this.#storage;
    const keys = attempt(() =>
      Array.from({ length: storage?.length ?? 0 }, (_, n) => storage?.key(n)),
    );
    const seats = (keys ?? [])
      .map((key) => key?.startsWith(`${this.#prefix}seat:`) && read(storage, key))
      .filter(isSeat);
    const isOld = (/** @type {SavedSeat} */ seat) => Date.now() - seat.savedAt > KEPT_MS;
    for (const seat of seats.filter(isOld)) this.forget(seat);
    return seats.filter((seat) => !isOld(seat)).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @param {SavedSeat} seat */
  keep(seat) {
    write(this.#tabStorage, `${this.#prefix}tab`, seat);
    write(this.#storage, this.#keyOf("seat", seat), seat);
  }

  /** @param {SeatKeys} seat */
  forget(seat) {
    if (this.seatOfTab()?.token === seat.token) write(this.#tabStorage, `${this.#prefix}tab`);
    write(this.#moveStorage, this.#keyOf("moves", seat));
    write(this.#storage, this.#keyOf("seat", seat));
  }

  /** @template {{ key: string }} T @param {SeatKeys} seat @returns {Unanswered<T>} */
  moves(seat) {
    return new Unanswered(this.#moveStorage, this.#keyOf("moves", seat));
  }

  /** @template {{ key: string }} T @returns {Unanswered<T>} */
  joins() {
    return new Unanswered(this.#tabStorage, `${this.#prefix}joins`);
  }

  /** @param {string} kind @param {SeatKeys} seat */
  #keyOf(kind, { token, stream_token }) {
    return `${this.#prefix}${kind}:${stream_token ?? token}`;
  }
}

/**
 * Requests that have had no answer, oldest first, each with its idempotency key.
 * @template {{ key: string }} T
 */
export class Unanswered {
  #storage;
  #name;
  /** Replaced at each change, and never altered. @type {readonly T[]} */
  all;

  /** @param {Storage | undefined} storage @param {string} name */
  constructor(storage, name) {
    this.#storage = storage;
    this.#name = name;
    this.all = this.#stored();
  }

  /** Adds a request, or replaces the one that has its key. @param {T} request */
  put(request) {
    const isIt = (/** @type {T} */ each) => each.key === request.key;
    this.#change((all) =>
      all.some(isIt) ? all.map((each) => (isIt(each) ? request : each)) : [...all, request],
    );
  }

  /** @param {T} request */
  remove(request) {
    this.#change((all) => all.filter((each) => each.key !== request.key));
  }

  /** The stored list is changed by itself, as another object may share it. @param {(all: readonly T[]) => T[]} change */
  #change(change) {
    this.all = change(this.all);
    const stored = change(this.#stored());
    write(this.#storage, this.#name, stored.length ? stored : undefined);
  }

  /** @returns {T[]} */
  #stored() {
    const list = read(this.#storage, this.#name);
    return Array.isArray(list) ? list.filter((each) => typeof each?.key === "string") : [];
  }
}

/** @param {unknown} value @returns {value is SavedSeat} */
const isSeat = (value) => ["code", "token"].every((key) => typeof Object(value)[key] === "string");

/** @param {Storage | undefined} storage @param {string} key @returns {unknown} */
const read = (storage, key) => attempt(() => JSON.parse(storage?.getItem(key) ?? "null"));

/** With no value, removes the key. @param {Storage | undefined} storage @param {string} key @param {object} [value] */
const write = (storage, key, value) =>
  attempt(() => (value ? storage?.setItem(key, JSON.stringify(value)) : storage?.removeItem(key)));

/**
 * Storage can be full or hold anything, and the game goes on without it.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
