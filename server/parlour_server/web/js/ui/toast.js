// One short message at a time, for what went wrong.
import { Refusal } from "../api/http.js";
import { html, keyed, nothing } from "../vendor.js";
import { iconButton } from "./controls.js";
import { redraw } from "./draw.js";

const SHOWN_MS = 9000;

let text = "";
let timer = 0;

/** @param {unknown} what An error, or words for the player. */
export function complain(what) {
  if (typeof what === "string") text = what;
  else if (!(what instanceof Refusal)) text = "The server did not answer. Check your connection.";
  else if (what.code === "stale_step") text = "The game moved on just before that arrived.";
  else text = what.message;
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
  redraw();
}

export function dismissToast() {
  text = "";
  redraw();
}

export function toast() {
  if (!text) return nothing;
  return keyed(
    timer,
    html`<div class="toast">
      <p role="alert">${text}</p>
      ${iconButton("cross", "Dismiss", dismissToast)}
    </div>`,
  );
}
