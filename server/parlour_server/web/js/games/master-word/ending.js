// How a game of Master Word ended, and which card did it.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordResult, MasterWordState } from "../../types.js" */
import { humanize, named } from "../../ui/words.js";

const REASONS = {
  solved: "You found it together.",
  word_on_clue: "The word was written on a Clue.",
  out_of_solutions: "All three Solutions were wrong.",
  out_of_rounds: "The last round has gone by.",
};

/** It can arrive a moment after the view. @param {Table} table */
export const endingOf = ({ happenings }) =>
  happenings.findLast((entry) => entry.type === "master_word.ended");

/** @param {Table} table @param {MasterWordState} state @param {MasterWordResult} result */
export function endingPrompt(table, state, { won, reason, rank, own_card }) {
  const title = rank && humanize(rank).replace(/ ./, (start) => start.toUpperCase());
  const bots = table.view.players.some(({ bot }) => bot);
  const notes = `${own_card ? " The Guide wrote this card." : ""}${bots ? " Bots played too." : ""}`;
  return {
    headline: won ? `Solved in round ${state.round}!` : "You lose together",
    detail: `${cause(table, state) ?? REASONS[reason] ?? ""}${title ? ` Your rank: ${title}.` : ""}${notes}`,
  };
}

/** @param {Table} table @param {MasterWordState} state */
function cause(table, { rows }) {
  const ending = endingOf(table);
  const card = rows.flatMap(({ cards }) => cards).find(({ id }) => id === ending?.card);
  if (!ending || !card) return undefined;
  const written = `${named(table.nameOf(card.player))}’s ${humanize(card.kind)} “${named(card.text ?? "")}”`;
  const guide = `${named(ending.name ?? undefined)}, the Guide,`;
  switch (ending.reason) {
    case "solved":
      return ending.ruled ? `${guide} accepted ${written}.` : `${written} was right.`;
    case "word_on_clue":
      return ending.ruled
        ? `${guide} ruled that ${written} shows the word.`
        : `${written} shows the word, which a Clue must never do.`;
    case "out_of_solutions":
      return ending.ruled
        ? `${guide} rejected ${written}, the last of three.`
        : `${written} was wrong, and was the last of three.`;
    default:
      return undefined;
  }
}
