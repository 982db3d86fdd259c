/** @import { Table } from "../../table.js" */
/** @import { MasterWordState, Scene } from "../../types.js" */
import { named } from "../../ui/words.js";
import { html, nothing } from "../../vendor.js";
import { dock } from "./dock.js";
import { news } from "./news.js";
import { prompt } from "./prompt.js";
import { rows } from "./rows.js";
import { secretCard } from "./secret.js";

/** @param {Table} table @param {MasterWordState} state @returns {Scene} */
export const masterWordScene = (table, state) => ({
  ...prompt(table, state),
  spoken: spoken(state),
  news: news(table, state),
  board: html`<div class="master-word ${state.result?.won ? "won" : ""}">
    <div class="stack">${secretCard(state)} ${state.round ? tally(table, state) : nothing}</div>
    ${state.round ? rows(table, state) : nothing}
  </div>`,
  dock: dock(table, state),
  festive: state.result?.won,
});

/** @param {Table} table @param {MasterWordState} state */
function tally(table, { round, solutions_left, joker_used }) {
  const mayMark = table.offer("master_word.mark") && round > 1;
  const tip = table.offer("master_word.joker")
    ? "Tap a scored card to play the Joker."
    : mayMark && "Tap any card to mark it yes or no.";
  return html`<dl class="tally">
      <div>
        <dt>Round</dt>
        <dd>${`${round} of 7`}</dd>
      </div>
      <div>
        <dt>Solutions</dt>
        <dd>${`${solutions_left} left`}</dd>
      </div>
      <div>
        <dt>Joker</dt>
        <dd>${joker_used ? "Played" : "Unplayed"}</dd>
      </div>
    </dl>
    ${tip ? html`<p class="small tip">${tip}</p>` : nothing}`;
}

/** @param {MasterWordState} state */
function spoken({ result, word, hint, round }) {
  if (result) return `The word was ${named(word ?? "")}.`;
  return round === 1 ? `The Hint is ${named(hint ?? "")}.` : "";
}
