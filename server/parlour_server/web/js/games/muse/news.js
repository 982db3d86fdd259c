// What the timer has done in Muse, for a player who was looking away.
/** @import { Table } from "../../table.js" */
/** @import { MuseState } from "../../types.js" */

/** @type {Record<string, string>} */
const CHOSEN = {
  "muse.appointed": "the Muse",
  "muse.picked": "the cards",
  "muse.inspiration_chosen": "the Inspiration",
};

/** @param {Table} table @param {MuseState} state @returns {string[]} */
export function news(table, state) {
  const line = chosenByTimer(table) || lostTurn(table, state);
  return line ? [line] : [];
}

/** Until the next decision. @param {Table} table */
function chosenByTimer({ happenings }) {
  const [cause, effect] = happenings
    .filter(({ type }) => type === "session.time_up" || type.startsWith("muse."))
    .slice(-2);
  const what = cause?.type === "session.time_up" && effect && CHOSEN[effect.type];
  return what && `Time ran out, so the timer chose ${what}.`;
}

/** For a phone that slept through the reveal. @param {Table} table @param {MuseState} state */
function lostTurn({ view }, { turns, clue }) {
  const turn = turns.at(-1);
  if (!turn || turn.guess || turn.side !== view.you.side || clue) return false;
  const missing = turn.clue.text || turn.clue.performed ? "guess" : "clue";
  return `Time ran out in turn ${turns.length}, with no ${missing}.`;
}
