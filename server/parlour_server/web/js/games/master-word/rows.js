// The rounds, newest first, each with its cards and tokens.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordState, Row, RowCard } from "../../types.js" */
import { icon } from "../../ui/icons.js";
import { counted, upTo } from "../../ui/words.js";
import { html, nothing, repeat } from "../../vendor.js";
import { hasActions, showCard } from "./card-actions.js";
import { endingOf } from "./ending.js";
import { myCards, sendingAbout } from "./sending.js";

/** @param {Table} table @param {MasterWordState} state */
export const rows = (table, state) =>
  html`<ol class="rows" reversed>
    ${repeat(
      [...state.rows].reverse(),
      ({ round }) => round,
      (each) => row(table, state, each),
    )}
  </ol>`;

/** @param {Table} table @param {MasterWordState} state @param {Row} row */
function row(table, state, { round, cards, tokens }) {
  const open = round === state.round && !state.result;
  const seekers = open && state.phase === "seekers" ? state.seekers : [];
  const { sending, left } = myCards(table, state);
  const owed = seekers.flatMap(({ player, cards_left }) =>
    upTo(player === table.view.you.id ? left : cards_left).map(() => player),
  );
  return html`<li class="row ${open ? "open" : ""}">
    <h2><span>Round</span> ${round}</h2>
    <ul class="cards">
      ${repeat(
        cards,
        ({ id }) => id,
        (each) => html`<li>${card(table, each)}</li>`,
      )}
      ${seekers.length ? sending.map(cardOnItsWay) : nothing}
      ${owed.map((player) => html`<li class="owed"><bdi translate="no">${table.nameOf(player)}</bdi> <span class="unseen">has yet to place a card</span></li>`)}
    </ul>
    ${
      tokens === null
        ? nothing
        : score(
            tokens,
            cards.some(({ joker }) => joker),
          )
    }
  </li>`;
}

/** @param {{ kind?: string, text?: string | null }} card */
const cardOnItsWay = ({ kind, text }) =>
  html`<li>
    <div class="card sending" data-kind=${kind}>
      ${kind === "solution" ? html`<span class="label">Solution</span>` : nothing}
      <span class="text" dir="auto" translate=${text === null ? "yes" : "no"}
        >${text ?? "Blank"}</span
      >
      <small role="status">Sending…</small>
    </div>
  </li>`;

/** @param {string} mark @param {string | null} text @param {string | undefined} sending */
function aside(mark, text, sending) {
  if (text === null && sending === undefined) return nothing;
  return html`<small class="aside"
    >${mark}:
    <bdi translate="no">${text ?? sending}</bdi>${text === null ? " (sending…)" : ""}</small
  >`;
}

/** @param {number} tokens @param {boolean} joker Whether one of them has moved onto a card. */
const score = (tokens, joker) =>
  html`<p class="tokens">
    <span
      >${upTo(tokens - Number(joker)).map(() => html`<i class="token"></i>`)}${joker ? html`<i class="token moved"></i>` : nothing}</span
    >
    ${counted(tokens, "token")}
  </p>`;

/** @param {Table} table @param {RowCard} card */
function card(table, { id, kind, text, player, joker, mark, question, answer }) {
  const face = html`${kind === "solution" ? html`<span class="label">Solution</span>` : nothing}
    <span class="text" dir="auto" translate=${text === null ? "yes" : "no"}
      >${text ?? "Blank"}</span
    >
    <small><bdi translate="no">${table.nameOf(player)}</bdi></small>
    ${aside("Q", question, sendingAbout(table, "master_word.ask", id))}
    ${aside("A", answer, sendingAbout(table, "master_word.answer", id))}
    ${joker ? html`<span class="joker">${icon("star")} Joker</span>` : nothing} ${flag(table, id)}
    ${mark ? html`<span class="mark" role="img" aria-label="Marked ${mark}">${icon(mark === "yes" ? "check" : "cross")}</span>` : nothing}`;
  return hasActions(table, id)
    ? html`<button
        class="card"
        data-kind=${kind}
        data-mark=${mark ?? nothing}
        aria-haspopup="dialog"
        @click=${() => showCard(table, id, text ?? "")}
      >
        ${face}
      </button>`
    : html`<div class="card" data-kind=${kind} data-mark=${mark ?? nothing}>${face}</div>`;
}

/** Points out the card that ended the game, or one that still could. @param {Table} table @param {string} card */
function flag(table, card) {
  if (table.choices("master_word.accept", "card").includes(card))
    return html`<span class="flag">Accept?</span>`;
  const ending = endingOf(table);
  if (ending?.card !== card) return nothing;
  return ending.won
    ? html`<span class="flag won">${icon("check")} Won the game</span>`
    : html`<span class="flag lost">${icon("cross")} Lost the game</span>`;
}
