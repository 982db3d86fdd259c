// A game's result stays on show after the host has gone back to the lobby.
/** @import { Table } from "../table.js" */
/** @import { Scene, View } from "../types.js" */
import { sceneOf } from "../games/index.js";
import { button } from "../ui/controls.js";
import { redraw } from "../ui/draw.js";
import { named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";

/** Nobody can press a shared screen's buttons, so it moves on by itself. */
const TV_HOLDS_MS = 15_000;

/** @type {WeakMap<Table, { view: View, timer?: number }>} */
const endings = new WeakMap();

/**
 * The finished game, until this player has seen enough or the next begins. Call it on every draw.
 * @param {Table} table
 * @returns {Scene | undefined}
 */
export function heldResult(table) {
  const { view } = table;
  if (view.status === "finished") endings.set(table, { view });
  else if (view.status === "playing" || view.you.host) endings.delete(table);
  const held = endings.get(table);
  if (!held || view.status !== "lobby") return undefined;

  const moveOn = () => {
    if (endings.get(table) === held) endings.delete(table);
    redraw();
  };
  if (table.tv) held.timer ??= setTimeout(moveOn, TV_HOLDS_MS);
  const scene = sceneOf(table, held.view);
  const dock = html`<p role="status">${named(table.host?.name)} is setting up the next game.</p>
    ${button("Go to the lobby", moveOn, "primary")}`;
  return { ...scene, place: held.view.step, dock: scene.dock ?? (table.tv ? nothing : dock) };
}
