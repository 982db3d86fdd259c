// The package's public face. api.d.ts is made from the OpenAPI document.
import type { components } from "./api.js";

/** Every schema of the API by its name, as in `Api["MuseState"]`. */
export type Api = components["schemas"];

/**
 * The schemas that depend on a server's games. For one with plugins, generate its own types, and
 * give them as `A`: `new Client<components["schemas"]>(url)`.
 */
export interface Games {
  Action: { type: string };
  CreateRequest: { game: string };
  Deck: object;
  HistoryEntry: { type: string };
  Record: object;
  View: { game: string };
}

export type Action<A extends Games = Api> = A["Action"];
export type HistoryEntry<A extends Games = Api> = A["HistoryEntry"];
export type Message = Api["Message"];
export type Offer = Api["Offer"];
export type View<A extends Games = Api> = A["View"];

type Game<A extends Games> = View<A>["game"];

/** An action of a game that these types do not know, such as a plugin's. */
export interface UnknownAction {
  type: string;
  [field: string]: unknown;
}

/** The actions and games in `A` are checked field by field, and others are taken on trust. */
type ActionOf<A extends Games, T> = T extends `${"session" | Game<A>}.${string}`
  ? Action<A>
  : UnknownAction;
type CreateRequestOf<A extends Games, G> =
  G extends Game<A> ? A["CreateRequest"] : Api["JoinRequest"] & { options?: object; ttl?: number };

/** The part of Web Storage that is used. `localStorage` and `sessionStorage` fit. */
export interface Storage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface ClientOptions {
  /** For creating and uploading, on a server that has `--api-key`. */
  apiKey?: string;
  /** The server's `--backend-key`, for `asUser`. Never put it in a web page. */
  backendKey?: string;
  /** Keeps seats for 7 days, with their unsent moves. Usually `localStorage`. Without it, nothing is kept. */
  storage?: Storage;
  /** Keeps this tab's seat, and an unanswered join. Usually `sessionStorage`; else `storage`. */
  tabStorage?: Storage;
  /** Milliseconds to wait for one reply: 10,000 unless given. */
  timeout?: number;
  /** Milliseconds to go on sending a request: 45,000 unless given. It may be `Infinity`. */
  retryFor?: number;
  /** Called whenever a request has failed and will be sent again. */
  onRetry?: (error: ParlourError) => void;
  /** Used in place of the global one. */
  fetch?: typeof fetch;
}

export interface Abortable {
  signal?: AbortSignal;
}

export interface Repeatable {
  /**
   * Calls with the same key take effect once. For a move, and for a back end, any text will do,
   * such as a chat message's id. Anybody else's create or join needs 32 random, secret characters.
   */
  idempotencyKey?: string;
}

/** The keys to a seat. Keep them as you would a password. */
export interface SeatKeys {
  code: string;
  token: string;
  stream_token?: string;
}

export interface SavedSeat extends SeatKeys {
  name: string;
  /** As `Date.now()` gave it. */
  savedAt: number;
  /** Whatever was given to `seat.save`. */
  [note: string]: unknown;
}

/** A request for a seat that has had no answer yet. */
export interface Joining {
  /** Undefined for a new game session. */
  code?: string;
  name?: string;
}

/** A move that has had no answer yet. */
export interface Move<A extends Games = Api> extends Readonly<Repeatable> {
  /** Serves to key a list. It is also the idempotency key, unless `act` was given one. */
  readonly key: string;
  readonly action: Action<A>;
  /**
   * The version of the view that it was made from or, if that is higher, of the reply to the move
   * before it. If it has landed, that was later.
   */
  readonly version: number;
  /** The step that it is held to. Null for none, and undefined while that is not yet known. */
  readonly step?: number | null;
  /** What was given to `act`. */
  readonly note?: unknown;
}

export interface MoveOptions extends Repeatable {
  /** Overrides the step that the move is held to. Null holds it to none. */
  step?: number | null;
  /** Any JSON of your own, such as the box that it was typed in. It is kept, and never sent. */
  note?: unknown;
}

/** All that a screen draws. It is replaced whenever a part of it changes, and never altered. */
export interface Snapshot<A extends Games = Api> {
  /** The newest view that this seat has received. */
  readonly view: View<A>;
  /** The last 1,000 chat messages, oldest first. They arrive while anything listens. */
  readonly messages: readonly Message[];
  /** The last 1,000 things that have happened, oldest first. They arrive in the same way. */
  readonly history: readonly HistoryEntry<A>[];
  /** The ids of the members who are online. Null until the seat has followed its session. */
  readonly online: readonly string[] | null;
  /** The moves that have had no answer yet, in the order in which they will land. */
  readonly sending: readonly Move<A>[];
  /** False from when the seat fails to follow its session until it succeeds again. */
  readonly connected: boolean;
  /** Why the seat is gone for good, or null. */
  readonly closed: Api["Closed"]["reason"] | null;
}

export interface SeatEvents<A extends Games = Api> {
  /** Anything has changed. */
  change: (snapshot: Snapshot<A>) => void;
  view: (view: View<A>) => void;
  /** Each message once and in order, beginning with those that the server has kept. */
  message: (message: Message) => void;
  /** The same for the history. */
  happened: (entry: HistoryEntry<A>) => void;
  presence: (online: readonly string[]) => void;
  /** A move was refused or given up. This includes those made before a reload. */
  failed: (error: ParlourError, move: Move<A>) => void;
  closed: (reason: Api["Closed"]["reason"]) => void;
}

/** One member's place in a game session. It follows the session while anything listens. */
export interface Seat<A extends Games = Api> extends Snapshot<A> {
  readonly code: string;
  /** The member's id. */
  readonly id: string;
  readonly token: string;
  readonly snapshot: Snapshot<A>;

  /** Calls `listener` with the view now, and with each newer one. Gives a function that stops. */
  subscribe(listener: (view: View<A>) => void): () => void;
  /** Gives a function that stops listening. */
  on<E extends keyof SeatEvents<A>>(event: E, listener: SeatEvents<A>[E]): () => void;
  /** The first view that satisfies `predicate`, beginning with the server's current one. */
  waitUntil(predicate: (view: View<A>) => unknown, options?: Abortable): Promise<View<A>>;
  /** Asks the server for the view. */
  refresh(options?: Abortable): Promise<View<A>>;
  /** The view's offer of an action or, with `field`, of its form that has that field. */
  offer(type: Action<A>["type"] | (string & {}), field?: string): Offer | undefined;
  /** The server's time in milliseconds, whatever the device's clock says. */
  now(): number;

  /** Sends a move after this seat's earlier ones. It lands once, or the promise is rejected. */
  act<T extends string>(
    action: { type: T } & ActionOf<A, T>,
    options?: MoveOptions,
  ): Promise<View<A>>;

  /** For a program that does not listen: the chat after the message with this id, or all of it. */
  fetchMessages(after?: number): Promise<Message[]>;
  /** The same for the history. */
  fetchHistory(after?: number): Promise<HistoryEntry<A>[]>;
  /** The same for who is online. */
  fetchPresence(): Promise<string[]>;
  /** A finished game's record: by default the latest that was started. */
  record(gameNumber?: number): Promise<A["Record"]>;
  /** A key with which another device takes this seat or, for the host, an offline player's. */
  transfer(player?: string): Promise<Api["Transfer"]>;
  /** Ends the game session for everybody. Only the host may. */
  delete(): Promise<void>;
  /** Plain data for `client.resume`. `notes` are your own, and are kept with the seat. */
  save(notes?: Record<string, unknown>): SavedSeat;
}

export class Client<A extends Games = Api> {
  /** In a browser, `url` may be relative to the page. */
  constructor(url: string | URL, options?: ClientOptions);
  apiKey: string | undefined;
  /** With `backendKey`: a client that creates managed sessions, joins and resumes as this user. */
  asUser(id: string): Client<A>;

  games(): Promise<Api["GameInfo"][]>;
  /** What anybody with the code may know. */
  lobby(code: string, options?: Abortable): Promise<Api["Lobby"]>;

  create<G extends string>(
    request: { game: G } & CreateRequestOf<A, G>,
    options?: Repeatable,
  ): Promise<Seat<A>>;
  join(code: string, request: Api["JoinRequest"], options?: Repeatable): Promise<Seat<A>>;
  /** Takes a seat over with the key from `seat.transfer`. Its old tokens die. */
  reclaim(code: string, key: string): Promise<Seat<A>>;
  /** The request for a seat that this tab is making, or was making when it was reloaded. */
  readonly joining: Joining | undefined;
  /**
   * Goes back to a seat, and sends the moves that it had not finished sending. A back end
   * gives only the code, and gets its user's seat or, with no user, the host's powers.
   */
  resume(saved: SeatKeys | Pick<SeatKeys, "code"> | string, options?: Abortable): Promise<Seat<A>>;
  /**
   * After a reload: finishes `joining`, or else resumes this tab's seat. Undefined if there is
   * neither. With `code`, only a seat in that game session counts.
   */
  restore(options?: Abortable & { code?: string }): Promise<Seat<A> | undefined>;
  /** The seats in `storage`, the newest first. */
  savedSeats(): SavedSeat[];
  /** Takes a seat out of storage. The member stays in the game session. */
  forget(saved: SeatKeys): void;

  /** The server's own decks. */
  decks(): Promise<Api["DeckSummary"][]>;
  /** `query` has the route's parameters, such as `{ kind: "words" }`. Pictures may be several files. */
  uploadDeck(
    file: Blob | Uint8Array | string | (Blob | Uint8Array)[],
    query: { kind: string; [name: string]: string | undefined },
  ): Promise<Api["UploadedDeck"]>;
  /** A deck with its cards. An uploaded one needs its token. */
  deck(id: string, token?: string): Promise<A["Deck"]>;
  deleteDeck(id: string, token: string): Promise<void>;
}

/** A request has failed. `message` says why, for people. */
export class ParlourError extends Error {
  constructor(problem: {
    code: string;
    detail: string;
    status?: number;
    field?: string | null;
    params?: Record<string, unknown>;
    template?: string;
  });
  /** The server's code, or one of this package's: `no_answer`, `bad_response` or `closed`. */
  readonly code: string;
  /** The HTTP status, or 0 if no answer came. */
  readonly status: number;
  /** The field at fault, if one is. */
  readonly field: string | null;
  /** The numbers and names in the message, to translate it. */
  readonly params: Record<string, unknown>;
  /** The message with a `{name}` for each of `params`. */
  readonly template: string;
  /** If the error means that the seat is gone for good, why. */
  readonly closed: Snapshot["closed"];
  /** The seconds that the server asked to be left alone, or 0. */
  retryAfter: number;
}
