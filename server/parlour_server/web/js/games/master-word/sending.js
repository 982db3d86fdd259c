// A Seeker's cards that are on their way to the open row.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordState, RowCard } from "../../types.js" */
import { noteOf } from "../../table.js";

/** @type {Record<string, RowCard["kind"]>} */
const KINDS = {
  "master_word.clue": "clue",
  "master_word.solution": "solution",
  "master_word.pass": "blank",
};

/**
 * The cards being sent that the row does not have yet, and how many are `left` after them.
 * @param {Table} table
 * @param {MasterWordState} state
 */
export function myCards(table, { seekers }) {
  const owed = seekers.find(({ player }) => player === table.view.you.id)?.cards_left ?? 0;
  const sending = table
    .sending(...Object.keys(KINDS))
    // The stream can show a card before its reply comes.
    .filter((move) => (noteOf(move).cardsLeft ?? 0) <= owed)
    .slice(0, owed)
    .map(({ action }) => ({
      kind: KINDS[action.type],
      text: "text" in action ? action.text : null,
    }));
  return { sending, left: owed - sending.length };
}

/**
 * The text of a question or an answer that is being sent.
 * @param {Table} table
 * @param {"master_word.ask" | "master_word.answer"} type
 * @param {string} card
 */
export const sendingAbout = (table, type, card) =>
  table
    .sending(type)
    .flatMap(({ action }) => (action.type === type && action.card === card ? [action.text] : []))
    .at(-1);
