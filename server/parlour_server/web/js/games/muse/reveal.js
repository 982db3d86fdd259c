// Shows how a turn ended. The server has already begun the next, so only the client pauses.
/** @import { Table } from "../../table.js" */
/** @import { MuseState, Scene, Turn } from "../../types.js" */
import { button } from "../../ui/controls.js";
import { closeDialog, shownDialog } from "../../ui/dialog.js";
import { redraw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { humanize, named } from "../../ui/words.js";
import { html, keyed, nothing } from "../../vendor.js";
import { clueText, gallery, pictureImage, shapeStyle } from "./cards.js";

/** As long as the style sheet takes to turn the card over. */
const SUSPENSE_MS = 2000;
const REVEAL_MS = 8000;

let seen = { game: "", turns: 0 };
/** @type {{ turn: Turn, suspense: boolean } | undefined} */
let reveal;

/**
 * The turn that has just ended, if this page was open to see it end.
 * @param {Table} table
 * @param {MuseState} state
 */
export function currentReveal({ view }, { turns }) {
  const game = `${view.code}/${view.game_number}`;
  const turn = turns.at(-1);
  if (game !== seen.game) reveal = undefined;
  else if (turn && turns.length > seen.turns) begin(turn);
  seen = { game, turns: turns.length };
  return reveal;
}

/** @param {Turn} turn */
function begin(turn) {
  const mine = { turn, suspense: !matchMedia("(prefers-reduced-motion)").matches };
  reveal = mine;
  if (shownDialog()?.kind === "zoom") closeDialog();
  setTimeout(() => {
    mine.suspense = false;
    redraw();
  }, SUSPENSE_MS);
  setTimeout(() => reveal === mine && moveOn(), REVEAL_MS);
}

function moveOn() {
  reveal = undefined;
  redraw();
}

/** @param {Table} table @param {MuseState} state @param {Turn} turn @returns {Scene} */
export function revealScene(table, state, turn) {
  const [guess, answer] = [turn.guess, turn.answer].map((id) =>
    turn.table.find((each) => each.id === id),
  );
  const right = turn.guess === turn.answer;
  const guessed = state.mode === "coop" ? "The guess is in" : `${humanize(turn.side)} has guessed`;
  return {
    headline: turn.guess ? guessed : "The time ran out",
    detail: aboutClue(named(table.nameOf(turn.muse)), turn),
    spoken: verdict(state, turn),
    board: keyed(
      state.turns.length,
      html`<div class="reveal ${right ? "right" : "wrong"}">
        <figure>
          ${guess ? pictureImage(guess) : html`<img src="images/card-back.svg" alt="" />`}
          <figcaption class="label">${turn.guess ? "The guess" : "No guess"}</figcaption>
        </figure>
        <figure>
          <div class="flip" .style=${answer ? shapeStyle(answer) : ""}>
            ${answer && pictureImage(answer)}<img src="images/card-back.svg" alt="" />
          </div>
          <figcaption class="label">The Masterpiece</figcaption>
        </figure>
        <p class="verdict">${icon(right ? "check" : "cross")} ${verdict(state, turn)}</p>
        ${table.tv ? nothing : button("Continue", moveOn)}
      </div>`,
    ),
    // Not in the dock, where the next move appears: a late tap must not make it.
    dock: nothing,
    interlude: true,
  };
}

/** @param {string} muse @param {Turn} turn */
function aboutClue(muse, { clue }) {
  if (clue.performed) return `${muse} performed the clue.`;
  return clue.text ? `The clue from ${muse}: ${clueText(clue)}` : `${muse} gave no clue.`;
}

/** @param {Table} table @param {MuseState} state */
export function earlierTurns(table, state) {
  if (!state.turns.length || table.tv) return nothing;
  const entry = (/** @type {Turn} */ turn) => {
    const tags = (/** @type {string} */ id) =>
      html`<span class="tags">
        ${id === turn.answer ? html`<span class="tag">${icon("star")} Answer</span>` : nothing}
        ${id === turn.guess ? html`<span class="tag">${icon("pointer")} Guess</span>` : nothing}
      </span>`;
    return html`<li class="stack">
      <p class="small">Inspiration: ${named(turn.inspiration.text)}</p>
      <p>
        <b>${named(table.nameOf(turn.muse))}: ${clueText(turn.clue)}</b>
        ${verdict(state, turn)}
      </p>
      ${gallery(turn.table, { tags })}
    </li>`;
  };
  return html`<details class="history">
    <summary>Earlier turns</summary>
    <ol class="stack">
      ${state.turns.map(entry)}
    </ol>
  </details>`;
}

/** @param {MuseState} state @param {Turn} turn */
function verdict({ mode }, { guess, answer, claimed_by }) {
  const opening = guess === answer ? "A match!" : guess ? "Not that one." : "Too late.";
  if (!claimed_by) return `${opening} The picture is lost.`;
  return `${opening} ${mode === "coop" ? "The picture is yours" : `${humanize(claimed_by)} takes the picture`}.`;
}
