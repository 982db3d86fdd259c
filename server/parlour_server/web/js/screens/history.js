// What has happened at the table, in any game: all of it, the last result, and the news.
/** @import { Table } from "../table.js" */
/** @import { HistoryEntry } from "../types.js" */
import { redraw } from "../ui/draw.js";
import { named } from "../ui/words.js";
import { html, nothing, repeat } from "../vendor.js";

/** The fields of entries that hold a name or a card. */
const VERBATIM = /^(\w*name|hint|word|written|question|answer|clue|inspiration)$/;

let open = false;

/** @param {Table} table */
export function wholeHistory(table) {
  if (table.tv || !table.view.game_number) return nothing;
  const onToggle = (/** @type {ToggleEvent} */ event) => {
    open = event.newState === "open";
    redraw();
  };
  return html`<details class="happened" ?open=${open} @toggle=${onToggle}>
    <summary>What has happened</summary>
    <ol class="panel" aria-label="Newest first" tabindex="0">
      ${repeat(
        open ? [...table.seat.history].reverse() : [],
        ({ id }) => id,
        (entry) => html`<li>${sentence(entry)}</li>`,
      )}
    </ol>
  </details>`;
}

/** How the last game ended, until somebody moves in the next. @param {Table} table */
export function lastGame({ seat: { history }, view, happenings }) {
  const isNew = happenings.length > 0 && !happenings.some(isMove);
  const end = history.findLastIndex(({ type }) => /^session\.(finished|aborted)$/.test(type));
  if (end < 0 || (view.status !== "lobby" && !isNew)) return nothing;
  // The game's own account comes just before the session's.
  const told = history[history[end]?.type === "session.finished" ? end - 1 : end];
  return html`<p class="last-game">
    <span class="label">Last game</span> ${told && sentence(told)}
  </p>`;
}

/** An entry's text, with its names and cards marked as such. @param {HistoryEntry} entry */
export function sentence(entry) {
  const patterns = Object.entries(entry)
    .map(([field, value]) => VERBATIM.test(field) && (value?.text ?? value))
    .filter((value) => value && typeof value === "string")
    .sort((one, other) => other.length - one.length)
    .map((value) => value.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  if (!patterns.length) return entry.text;
  const wholeWords = new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})(?!\\p{L})`, "gu");
  return entry.text.replace(wholeWords, named);
}

/** @param {HistoryEntry} entry */
const isMove = ({ type, player }) =>
  type === "session.moved" || (player !== null && !type.startsWith("session."));

/** @param {string[]} [lines] */
export function news(lines = []) {
  if (!lines.length) return nothing;
  return html`<p class="news">
    ${repeat(
      lines,
      (line) => line,
      (line) => html`<span>${line} </span>`,
    )}
  </p>`;
}
