// The Guide's questions, as the writer of a card gets them.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordState } from "../../types.js" */
import { button, submit, textField } from "../../ui/controls.js";
import { draft, dropDraft, setDraft } from "../../ui/drafts.js";
import { takeTyped } from "../../ui/typed.js";
import { html } from "../../vendor.js";
import { sendingAbout } from "./sending.js";

/** Holds the card whose question is on show. @param {Table} table */
const shownKey = ({ view }) => `answering:${view.game_number}`;
/** Holds the question that was put aside, so a new one shows. @param {Table} table @param {string} card */
const asideKey = ({ view }, card) => `aside:${view.game_number}:${card}`;

/** @param {Table} table @param {MasterWordState} state */
export function answerForm(table, state) {
  const maxLength = table.offer("master_word.answer")?.fields.text?.maxLength;
  const card = questionOnShow(table, state);
  if (!card) return undefined;
  const key = `answer:${table.view.game_number}:${card.id}`;
  const answer = () => {
    const typed = takeTyped(key, { what: "your answer" });
    table.act({ type: "master_word.answer", card: card.id, text: typed.text }, { typed: [typed] });
  };
  const putAside = () => setDraft(asideKey(table, card.id), card.question ?? "");
  return html`<form class="stack question" @submit=${submit(answer)}>
    <div class="inline spread">
      <p role="alert">
        The Guide asks about “<bdi translate="no">${card.text}</bdi>”:
        <b><bdi translate="no">${card.question}</bdi></b>
      </p>
      ${button("Not now", putAside, "quiet")}
    </div>
    <div class="inline">
      ${textField(key, "Your answer", { maxLength, hideLabel: true, placeholder: "Your answer" })}
      <button class="button">Answer</button>
    </div>
  </form>`;
}

/** Show this card's question, even if it was put aside. @param {Table} table @param {string} card */
export function takeUpQuestion(table, card) {
  dropDraft(asideKey(table, card));
  setDraft(shownKey(table), card);
}

/**
 * One question at a time, so that they do not crowd the dock. It stays until it is answered or
 * put aside: another must not take the box over in mid-word.
 * @param {Table} table
 * @param {MasterWordState} state
 */
function questionOnShow(table, { rows }) {
  const offered = table.choices("master_word.answer", "card");
  const open = rows
    .flatMap(({ cards }) => cards)
    .filter(({ id, question }) => offered.includes(id) && question !== draft(asideKey(table, id)))
    .filter(({ id }) => sendingAbout(table, "master_word.answer", id) === undefined);
  const shown = draft(shownKey(table));
  const card = open.find(({ id }) => id === shown) ?? open.at(-1);
  if (card && card.id !== shown) setDraft(shownKey(table), card.id);
  return card;
}
