// Who has won how often at this table, shown between games.
/** @import { Table } from "../table.js" */
import { named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";

/** @param {Table} table */
export function standings(table) {
  const { view } = table;
  if (view.status === "playing" || !view.standings.length) return nothing;
  const bots = new Set(view.players.filter(({ bot }) => bot).map(({ id }) => id));
  return html`<section class="standings" aria-label="Games won">
    <h2 class="label">Games won</h2>
    <ol>
      ${view.standings.map(
        ({ player, played, won }) =>
          html`<li>
            ${named(table.nameOf(player))}${bots.has(player) ? " (bot)" : ""}
            <b>${won} of ${played}</b>
          </li>`,
      )}
    </ol>
  </section>`;
}
