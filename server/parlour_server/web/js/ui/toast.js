// One short message at a time, for what went wrong.
import { html, keyed, nothing, ParlourError } from "../vendor.js";
import { iconButton } from "./controls.js";
import { afterDraw, redraw } from "./draw.js";

const SHOWN_MS = 9000;

let text = "";
let timer = 0;

/** @param {unknown} what An error, or words for the player. */
export function complain(what) {
  if (typeof what === "string") text = what;
  else if (!(what instanceof ParlourError && what.status))
    text = "The server did not answer. Check your connection.";
  else if (what.code === "stale_step") text = "The game moved on just before that arrived.";
  else text = what.message;
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
  afterDraw(() => document.querySelector("dialog .toast")?.scrollIntoView({ block: "nearest" }));
  redraw();
}

export function dismissToast() {
  text = "";
  redraw();
}

/** The page moves down by the toast's height, so that nothing is covered. */
function makeRoom() {
  const shown = document.querySelector("body > .toast");
  const height = shown instanceof HTMLElement ? shown.offsetHeight : 0;
  document.documentElement.style.setProperty("--toast", `${height}px`);
}

export function toast() {
  afterDraw(makeRoom);
  if (!text) return nothing;
  return keyed(
    timer,
    html`<div class="toast">
      <p role="alert">${text}</p>
      ${iconButton("cross", "Dismiss", dismissToast)}
    </div>`,
  );
}
