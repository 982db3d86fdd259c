/** @import * as Public from "../types/index.js" */

/** @implements {Public.ParlourError} */
export class ParlourError extends Error {
  name = "ParlourError";
  retryAfter = 0;

  /** @param {ConstructorParameters<typeof Public.ParlourError>[0]} problem */
  constructor({ code, detail, status = 0, field = null, params = {}, template = detail }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.field = field;
    this.params = params;
    this.template = template;
  }

  /** @returns {Public.Snapshot["closed"]} */
  get closed() {
    const { code, params } = this;
    if (code === "closed") return /** @type {Public.Snapshot["closed"]} */ (params.reason);
    if (code === "unauthorized") return params.reason === "transferred" ? "transferred" : "removed";
    if (code === "session_not_found") return "expired";
    return code === "session_damaged" ? "damaged" : null;
  }
}

/** The error in a response. @param {Response} response */
export async function errorOf(response) {
  const { status, headers } = response;
  const text = await response.text();
  const problem = headers.get("Content-Type")?.includes("problem+json") && JSON.parse(text);
  const error = problem?.code ? new ParlourError(problem) : badResponse(status);
  error.retryAfter = Number(headers.get("Retry-After")) || 0;
  return error;
}

/** For a proxy's error page, say, or a Wi-Fi network's login form. @param {number} status */
export function badResponse(status) {
  const detail = `The reply (HTTP ${status}) is not a Parlour server's. Check the address.`;
  return new ParlourError({ code: "bad_response", detail, status });
}

/** @param {string} url @param {unknown} cause */
export function noAnswer(url, cause) {
  const error = new ParlourError({ code: "no_answer", detail: `No answer came from ${url}.` });
  return Object.assign(error, { cause });
}

/** @param {string} reason */
export const seatGone = (reason) =>
  new ParlourError({ code: "closed", detail: `The seat is gone: ${reason}.`, params: { reason } });

/** @param {unknown} error */
export const whyGone = (error) => (error instanceof ParlourError ? error.closed : null);
