// What has just happened in Master Word, for a player whose eyes are on the controls.
/** @import { Table } from "../../table.js" */
/** @import { HistoryEntry, MasterWordState } from "../../types.js" */
import { counted, listed, named } from "../../ui/words.js";

/** @param {Table} table @param {MasterWordState} state @returns {string[]} */
export function news(table, state) {
  const entries = recent(table, state).filter(({ player }) => player !== table.view.you.id);
  return [
    lastCall(table),
    state.phase === "guide" && missedCards(table, entries),
    state.phase === "seekers" && missedLastRound(table, state),
    ...entries.map(scoring),
    state.phase !== "verdict" &&
      table.offer("master_word.accept") &&
      "Is a Solution only misspelt? Tap it to accept it, before you score.",
  ].filter((line) => typeof line === "string");
}

/** While Seekers write, all since their last row; else this round. @param {Table} table @param {MasterWordState} state */
function recent({ happenings }, { phase }) {
  const start = phase === "seekers" ? "master_word.row_closed" : "master_word.round_opened";
  return happenings.slice(happenings.findLastIndex(({ type }) => type === start) + 1);
}

/** The server still takes cards for a moment after the deadline. @param {Table} table */
function lastCall(table) {
  const { deadline } = table.view;
  if (!deadline || table.now() < Date.parse(deadline)) return false;
  return table.myMove ? "Time is up! Place your card now." : "Time is up!";
}

/** @param {Table} table @param {HistoryEntry[]} entries */
function missedCards(table, entries) {
  const late = entries.flatMap((entry) =>
    entry.type === "master_word.card_missed" && entry.reason === "timeout"
      ? [entry.member === table.view.you.id ? "you" : named(entry.member_name)]
      : [],
  );
  const blanks = late.length > 1 ? "blanks" : "a blank";
  return late.length > 0 && `Time ran out, so ${listed([...new Set(late)])} got ${blanks}.`;
}

/** For a phone that slept through the scoring. @param {Table} table @param {MasterWordState} state */
function missedLastRound({ happenings, myMove, view }, { round }) {
  const { length } = happenings.filter(
    (entry) =>
      entry.type === "master_word.card_missed" &&
      entry.round === round - 1 &&
      entry.member === view.you.id,
  );
  const blanks = length > 1 ? "blanks" : "a blank";
  return myMove && length > 0 && `Time ran out in round ${round - 1}, so you got ${blanks}.`;
}

/** @param {HistoryEntry} entry */
function scoring(entry) {
  if (entry.type === "master_word.tokens_placed")
    return `Round ${entry.round} got ${counted(entry.count, "token")}.`;
  if (entry.type === "master_word.joker_played")
    return `Joker: “${named(entry.written)}” earned a token.`;
  return false;
}
