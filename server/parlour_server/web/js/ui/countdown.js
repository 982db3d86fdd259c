/** @import { Table } from "../table.js" */
import { html } from "../vendor.js";
import { redraw } from "./draw.js";
import { icon } from "./icons.js";

const URGENT_SECONDS = 15;

let timer = 0;

/**
 * The time until a deadline, by the server's clock.
 * @param {Table} table
 * @param {string} deadline
 */
export function countdown(table, deadline) {
  const left = Math.max(Date.parse(deadline) - table.now(), 0);
  clearTimeout(timer);
  if (left) timer = setTimeout(redraw, (left % 1000) + 5);
  const seconds = Math.ceil(left / 1000);
  const urgent = seconds <= URGENT_SECONDS;
  return html`<span class="countdown ${urgent ? "urgent" : ""}">
    ${icon("hourglass")}
    <span role="timer" translate="no" aria-label="Time left">${clockFace(seconds)}</span>
    <span class="unseen" role="status">${urgent ? "Time is nearly up." : ""}</span>
  </span>`;
}

/** @param {number} seconds */
function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 100) return `${Math.round(minutes / 60)} h`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
