// The host's changes in the lobby. They are made one at a time, so that Start can wait for them.
/** @import { Table } from "../table.js" */
import { notesOn } from "../games/index.js";

/**
 * What the server forgets when the game is changed.
 * @typedef {object} Setup
 * @property {Record<string, unknown>} [options]
 * @property {Record<string, string | null>} [sides] By player.
 * @property {Record<string, string>} [uploads] The ids of decks that views show as `custom`.
 */

/** @type {WeakMap<Table, Promise<boolean>>} */
const underWay = new WeakMap();

/**
 * Make a change once the earlier ones are done. It is told whether all of those worked.
 * @param {Table} table @param {(allWell: boolean) => Promise<boolean>} change
 */
export async function inTurn(table, change) {
  const before = underWay.get(table) ?? Promise.resolve(true);
  const done = before.then(change);
  const all = Promise.all([before, done]).then(
    (results) => results.every(Boolean),
    () => false,
  );
  underWay.set(table, all);
  await all;
  if (underWay.get(table) === all) underWay.delete(table);
  return done;
}

/** @param {Table} table @param {string} option @param {string} id */
export function rememberUpload(table, option, id) {
  const { game } = table.view;
  remember(table, game, { uploads: { ...recall(table, game).uploads, [option]: id } });
}

/**
 * Change the game, and bring back the rules, decks and sides that it last had at this table.
 * @param {Table} table @param {string} game
 */
export const changeGame = (table, game) =>
  inTurn(table, async () => {
    if (game === table.view.game) return true;
    rememberCurrent(table);
    const initial = notesOn(game).initialOptions ?? {};
    const { options = initial, sides = {} } = recall(table, game);
    const set = (/** @type {object} */ options) =>
      table.actUnchecked({ type: "session.set_game", game, options });
    // The old options are refused if their deck is gone.
    if (!(await set(options)) && !(await set(initial))) return false;
    for (const [player, side] of Object.entries(sides)) {
      if (side && table.view.players.some((each) => each.id === player && !each.side))
        await table.act({ type: "session.set_side", player, side });
    }
    return true;
  });

/** @param {Table} table */
function rememberCurrent(table) {
  const { game, options, players } = table.view;
  const { uploads = {} } = recall(table, game);
  const real = Object.entries(options).map(([name, value]) => [
    name,
    value === "custom" ? uploads[name] : value,
  ]);
  remember(table, game, {
    options: Object.fromEntries(real),
    sides: Object.fromEntries(players.map(({ id, side }) => [id, side])),
  });
}

/** It is kept with the seat, so it outlasts a reload. @param {Table} table @param {string} game */
const recall = (table, game) => /** @type {Setup} */ (table.seat.save()[`setup:${game}`] ?? {});

/** @param {Table} table @param {string} game @param {Setup} changes */
function remember(table, game, changes) {
  table.seat.save({ [`setup:${game}`]: { ...recall(table, game), ...changes } });
}
