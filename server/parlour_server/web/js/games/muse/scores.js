// Each team's wall of pictures won.
/** @import { Table } from "../../table.js" */
/** @import { MuseOptions, MuseState, Picture } from "../../types.js" */
import { icon } from "../../ui/icons.js";
import { humanize, named, upTo } from "../../ui/words.js";
import { html, nothing } from "../../vendor.js";

const MOST_SLOTS = 7;

/**
 * @param {Table} table
 * @param {MuseState} state
 * @param {MuseOptions} options
 * @param {string} [secret] A picture whose reveal is still running.
 */
export function scores(table, state, options, secret) {
  /**
   * @param {string} side
   * @param {string} title
   * @param {Picture[]} won
   * @param {number} goal
   * @param {string[]} players
   */
  function wall(side, title, won, goal, players) {
    const pictures = won.filter(({ id }) => id !== secret);
    const shown = pictures.slice(-MOST_SLOTS);
    const active = state.mode === "teams" && side === state.active_side && !state.result;
    const names = players.map(
      (id) => named(table.nameOf(id)) + (id === table.view.you.id ? " (you)" : ""),
    );
    return html`<li class="score ${active ? "active" : ""}" data-side=${side}>
      <h2>
        ${icon(side)} ${title}
        ${active ? html`<span class="unseen">, whose turn it is</span>` : nothing}
      </h2>
      <b>${pictures.length}<small> of ${goal}</small></b>
      <span class="slots" aria-hidden="true">
        ${upTo(Math.min(goal, MOST_SLOTS)).map((slot) => {
          const picture = shown[slot - 1];
          return picture ? html`<img src=${picture.image} alt="" />` : html`<span></span>`;
        })}
      </span>
      <small class="members">${names.join(", ")}</small>
    </li>`;
  }
  const walls =
    state.mode === "coop"
      ? [
          wall("star", "Found", state.teams[0]?.claimed ?? [], options.target, []),
          wall("cross", "Missed", state.set_aside, options.misses, []),
        ]
      : state.teams.map(({ side, claimed, players }) =>
          wall(side, humanize(side), claimed, options.target, players),
        );
  return html`<ul class="scores" aria-label="Scores">
    ${walls}
  </ul>`;
}
