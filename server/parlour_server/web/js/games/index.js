// The games that have their own screens. Any other is played through generic.js.
/** @import { Table } from "../table.js" */
/** @import { GameNotes, Scene, View } from "../types.js" */
import { app } from "../app.js";
import { humanize } from "../ui/words.js";
import { genericScene } from "./generic.js";
import { masterWordNotes } from "./master-word/notes.js";
import { masterWordScene } from "./master-word/scene.js";
import { museNotes } from "./muse/notes.js";
import { museScene } from "./muse/scene.js";

const NOTES = new Map([
  ["muse", museNotes],
  ["master_word", masterWordNotes],
]);

/** @param {string} game @returns {GameNotes} */
export const notesOn = (game) => NOTES.get(game) ?? {};

/** The server's games, with those that have their own screens first. */
export const gamesOnOffer = () => [
  ...[...NOTES.keys()].flatMap((game) => app.games.filter(({ id }) => id === game)),
  ...app.games.filter(({ id }) => !NOTES.has(id)),
];

/** @param {string} game */
export const gameName = (game) => app.games.find(({ id }) => id === game)?.name ?? humanize(game);

/** @param {Table} table @param {View} view @returns {Scene} */
export function sceneOf(table, view = table.view) {
  if (view.game === "muse" && view.state) return museScene(table, view.state, view.options);
  if (view.game === "master_word" && view.state) return masterWordScene(table, view.state);
  return genericScene(table, view);
}
