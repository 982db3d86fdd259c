// A card of a row: a Seeker marks it or answers about it, and the Guide asks, rules or plays the Joker.
/** @import { Table } from "../../table.js" */
/** @import { Action } from "../../types.js" */
import { button, submit, textField } from "../../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { takeTyped } from "../../ui/typed.js";
import { named } from "../../ui/words.js";
import { html, nothing } from "../../vendor.js";
import { takeUpQuestion } from "./questions.js";

/** @type {Action["type"][]} */
const ON_CARDS = [
  "master_word.mark",
  "master_word.joker",
  "master_word.ask",
  "master_word.accept",
  "master_word.foul",
];

/** @param {Table} table @param {string} card */
export const hasActions = (table, card) =>
  ON_CARDS.some((type) => table.choices(type, "card").includes(card));

/** @param {Table} table @param {string} card @param {string} text */
export const showCard = (table, card, text) =>
  openDialog({
    title: `“${named(text)}”`,
    content: () => (hasActions(table, card) ? actions(table, card) : nothing),
  });

/** @param {Table} table @param {string} card */
function actions(table, card) {
  const may = (/** @type {Action["type"]} */ type) => table.choices(type, "card").includes(card);
  const act = (/** @type {Action} */ action) => {
    closeDialog();
    return table.act(action);
  };
  const mark = (/** @type {"yes" | "no" | null} */ mark) => () =>
    act({ type: "master_word.mark", card, mark });
  const key = `question:${table.view.game_number}:${card}`;
  function ask() {
    const typed = takeTyped(key, { what: "your question" });
    closeDialog();
    table.act({ type: "master_word.ask", card, text: typed.text }, { typed: [typed] });
  }
  function answer() {
    closeDialog();
    takeUpQuestion(table, card);
  }
  const foul = () =>
    confirmFirst("Call the foul", "You all lose the game.", () =>
      act({ type: "master_word.foul", card }),
    );
  const accept = () =>
    confirmFirst("Accept it", "You all win the game.", () =>
      act({ type: "master_word.accept", card }),
    );
  return [
    may("master_word.answer") && button("Answer the Guide’s question", answer, "primary"),
    may("master_word.mark") &&
      html`<p>Is it on the right track? Everybody sees your mark, which is only a note.</p>
        <div class="buttons">
          ${button(html`${icon("check")} Yes`, mark("yes"))}
          ${button(html`${icon("cross")} No`, mark("no"))} ${button("No mark", mark(null))}
        </div>`,
    may("master_word.ask") &&
      html`<form class="inline" @submit=${submit(ask)}>
        ${textField(key, "Ask what it means", { maxLength: table.offer("master_word.ask")?.fields.text?.maxLength })}
        <button class="button primary">Ask</button>
      </form>`,
    may("master_word.joker") &&
      html`<p>Once a game, you can show that a card earned one of its row’s tokens.</p>
        ${button(html`${icon("star")} Play the Joker here`, () => act({ type: "master_word.joker", card }), "primary")}`,
    may("master_word.accept") && button("This is the word: accept it", accept),
    may("master_word.foul") && button("This Clue shows the word: call a foul", foul),
  ].map((part) => part || nothing);
}
