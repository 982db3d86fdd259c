// Requests to one server, sent again when that may help.
/** @import { ClientOptions } from "../types/index.js" */
import { badResponse, errorOf, noAnswer, ParlourError } from "./errors.js";
import { backOff, sleep, TimeLimit } from "./waiting.js";

/** In Node.js, where the cause shows: a server that was never there is mostly a wrong URL. */
const FIRST_CONTACT_MS = 2000;
const NOBODY_THERE = ["ECONNREFUSED", "ENOTFOUND"];
/** Another replica may do better with these, but waiting will not cure them. */
const LASTING_FAULTS = ["internal_error", "cannot_open"];
const LASTING_FAULT_RETRIES = 2;

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string} [method] POST if there is a body, and else GET.
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {object} [json]
 * @property {Blob | FormData} [file]
 * @property {string} [token]
 * @property {Record<string, string | undefined>} [headers]
 * @property {number} [extraTime] Milliseconds that this call may take beyond the usual.
 * @property {AbortSignal} [signal]
 */

export class Connection {
  #options;
  #hasAnswered = false;

  /** @param {string | URL} url @param {ClientOptions} options @param {string} [user] */
  constructor(url, { timeout = 10_000, retryFor = 45_000, onRetry, fetch, backendKey }, user) {
    if (!(timeout > 0 && retryFor >= 0)) {
      throw new RangeError("timeout must be above 0, and retryFor at least 0.");
    }
    this.url = baseUrl(url);
    this.#options = { timeout, retryFor, onRetry, fetch, backendKey, user };
  }

  /** The reply, after as many tries as fit. @template T @param {Call} call @returns {Promise<T>} */
  async send(call) {
    const started = Date.now();
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.once(call);
      } catch (error) {
        if (!(error instanceof ParlourError)) throw error;
        const pause = backOff(attempt, error);
        if (Date.now() - started + pause > this.#patience(error, attempt)) throw error;
        this.#options.onRetry?.(error);
        await sleep(pause, call.signal);
      }
    }
  }

  /** One try. @template T @param {Call} call @returns {Promise<T>} */
  once(call) {
    return this.open(call, this.#options.timeout + (call.extraTime ?? 0), async (response) =>
      JSON.parse(response.status === 204 ? "null" : await response.text()),
    );
  }

  /**
   * One try, whose successful response `read` takes. It can give itself more time than `ms`.
   * @template T
   * @param {Call} call
   * @param {number} ms
   * @param {(response: Response, limit: TimeLimit) => Promise<T>} read
   */
  async open(call, ms, read) {
    call.signal?.throwIfAborted();
    const { fetch = globalThis.fetch } = this.#options;
    const [url, init] = [this.url + call.path + queryOf(call), initOf(call, this.#options)];
    const limit = new TimeLimit(ms, call.signal);
    let status = 0;
    try {
      const response = await fetch(url, { ...init, signal: limit.signal });
      status = response.status;
      this.#hasAnswered = true;
      if (!response.ok) throw await errorOf(response);
      return await read(response, limit);
    } catch (error) {
      call.signal?.throwIfAborted();
      if (error instanceof ParlourError) throw error;
      throw error instanceof SyntaxError ? badResponse(status) : noAnswer(this.url, error);
    } finally {
      limit.end();
    }
  }

  /** For how many milliseconds an error is worth retrying. @param {ParlourError} error @param {number} attempt */
  #patience({ code, status, cause }, attempt) {
    const { retryFor } = this.#options;
    if (LASTING_FAULTS.includes(code)) return attempt < LASTING_FAULT_RETRIES ? retryFor : 0;
    const isAbsent = cause instanceof Error && NOBODY_THERE.includes(Object(cause.cause).code);
    if (isAbsent && !this.#hasAnswered && retryFor < Infinity) {
      return Math.min(retryFor, FIRST_CONTACT_MS);
    }
    return [0, 408, 429].includes(status) || status >= 500 ? retryFor : 0;
  }
}

/** @param {string} code */
export const sessionPath = (code) => `/v1/sessions/${segment(code)}`;

/** Text as one part of a path. @param {string} text */
export function segment(text) {
  if (typeof text !== "string" || /^[\s.]*$/.test(text)) {
    throw new TypeError("A join code or deck id must be a string, and not empty.");
  }
  return encodeURIComponent(text.trim());
}

/** Not crypto.randomUUID, which pages served over plain HTTP do not have. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A caller's own idempotency key. An empty one would not be sent. @param {string | undefined} key */
export function checkedKey(key) {
  if (key !== undefined && !(typeof key === "string" && /^ *[!-~][ -~]*$/.test(key))) {
    throw new TypeError("An idempotency key must be a string of printable ASCII, and not empty.");
  }
  return key?.trim();
}

/** @param {string | URL} given */
function baseUrl(given) {
  let url;
  try {
    url = new URL(given, globalThis.location?.href);
  } catch {}
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new TypeError("The server's URL must look like http://host:8000 or https://host/path.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** @param {Call} call */
function queryOf({ query = {} }) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const text = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return text && `?${text}`;
}

/** @param {Call} call @param {{ backendKey?: string, user?: string }} backend @returns {RequestInit} */
function initOf({ path, method, json, file, token, headers }, { backendKey, user }) {
  // A user's seat never sends its token, so that it has the back end's limits and receipts.
  const isUsers = user && path.startsWith("/v1/sessions");
  if (isUsers || !token) token = backendKey;
  const wanted = {
    "Content-Type": json && "application/json",
    Authorization: token && `Bearer ${token}`,
    ...headers,
  };
  /** @type {Record<string, string>} */
  const sent = {};
  for (const [name, value] of Object.entries(wanted)) {
    if (!value) continue;
    // Checked here, because fetch's own complaint would quote the secret.
    if (/[^ -~]/.test(value)) throw new TypeError(`${name} has characters that it cannot carry.`);
    sent[name] = value;
  }
  // fetch takes one character for each byte.
  if (isUsers) sent["Parlour-User"] = String.fromCharCode(...new TextEncoder().encode(user));
  const body = json ? JSON.stringify(json) : file;
  return { method: method ?? (body ? "POST" : "GET"), headers: sent, body, cache: "no-store" };
}
