// The host's changes in the lobby. They are made one at a time, so that Start can wait for them.
/** @import { Table } from "../table.js" */
import { notesOn } from "../games/index.js";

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

/** A game that the table had before comes back as it was. @param {Table} table @param {string} game */
export const changeGame = (table, game) =>
  inTurn(table, async () => {
    if (game === table.view.game) return true;
    const options = table.view.earlier_games.includes(game) ? {} : notesOn(game).initialOptions;
    return table.actUnchecked({ type: "session.set_game", game, options });
  });
