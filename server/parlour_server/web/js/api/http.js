// One request to the API, and the retries that make it safe on a bad network.
/** @import { Problem } from "../types.js" */
import { API } from "../../config.js";

const PATIENCE_MS = 45_000;

/** A refusal by the server. Any other error means that no answer came. */
export class Refusal extends Error {
  /** @param {Problem} problem @param {number} retryAfter In seconds. */
  constructor(problem, retryAfter) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.retryAfter = retryAfter;
  }
}

/**
 * @typedef {object} Options
 * @property {object} [body] Sent by POST: a file as it is, anything else as JSON.
 * @property {string} [method]
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {number} [seconds] How long to wait for the answer.
 * @property {AbortSignal} [signal]
 */

/** @param {string} path */
export const apiUrl = (path) => API.replace(/\/$/, "") + path;

/** @template T @param {string} path @param {Options} [options] @returns {Promise<T>} */
export async function request(path, { body, method, token, headers, seconds = 10, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, seconds * 1000);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(apiUrl(path), {
      method: method ?? (body ? "POST" : "GET"),
      body: json ? JSON.stringify(body) : body,
      headers: {
        ...(json && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      cache: "no-store",
      signal: controller.signal,
    });
    if (response.ok) return JSON.parse((await response.text()) || "null");
    throw new Refusal(await problemOf(response), Number(response.headers.get("Retry-After")));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * Send a change until it is answered. Its Idempotency-Key makes it count only once.
 * @template T @param {string} path @param {Options} options @returns {Promise<T>}
 */
export async function send(path, options) {
  const headers = { ...options.headers, "Idempotency-Key": randomKey() };
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await request(path, { ...options, headers });
    } catch (error) {
      const final = error instanceof Refusal && error.status < 500 && error.status !== 429;
      const pause = backOff(attempt, error);
      if (final || Date.now() + pause > giveUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/**
 * Milliseconds to wait after a failure.
 * @param {number} attempt
 * @param {unknown} error
 */
export function backOff(attempt, error) {
  const asked = error instanceof Refusal ? error.retryAfter * 1000 : 0;
  return asked || Math.min(400 * 2 ** attempt, 4000) * (0.5 + Math.random() / 2);
}

/** Not crypto.randomUUID, which pages served over plain HTTP do not have. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The error in a response. A proxy's error page has no problem details, so some are made up.
 * @param {Response} response
 * @returns {Promise<Problem>}
 */
async function problemOf(response) {
  if (response.headers.get("Content-Type")?.includes("problem+json")) return response.json();
  const { status, statusText: title } = response;
  const detail = `The server answered with error ${status}.`;
  const code = "internal_error";
  return { type: "about:blank", title, status, code, detail, field: null, params: {} };
}
