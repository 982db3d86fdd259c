// Before a game: inviting, taking sides, and the host's choices.
/** @import { Table } from "../table.js" */
/** @import { Person, Scene } from "../types.js" */
import { app } from "../app.js";
import { gameName } from "../games/index.js";
import { button, mainButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { counted, humanize, listed, named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";
import { gamePicker } from "./games.js";
import { invitation } from "./invitation.js";
import { options, startAsShown } from "./options.js";
import { nameTag } from "./people.js";
import { changeGame } from "./setup.js";

/** @param {Table} table @returns {Scene} */
export function lobbyScene(table) {
  const { view } = table;
  const host = named(table.nameOf(view.waiting_for[0]));
  const start = table.offer("session.start") && (() => startOrWarn(table));
  const isStarter = view.you.host;
  const why = view.cannot_start ? html`<p role="status">${view.cannot_start.detail}</p>` : nothing;
  const ready = view.you.host ? "Start when everybody is here" : `Waiting for ${host} to start`;
  return {
    headline: view.cannot_start ? "Gather your friends" : ready,
    detail:
      (!isStarter && view.cannot_start?.detail) ||
      `${counted(view.players.length, "player")} for ${gameName(view.game)}.`,
    place: "lobby",
    board: html`<div class="lobby">
      <div class="stack">
        <section class="paper" aria-label="Invitation">${invitation(table)}</section>
        ${table.tv ? nothing : sides(table)}
      </div>
      <div class="stack">
        ${
          table.offer("session.set_game") &&
          html`<section class="panel stack">
            <h2>Game</h2>
            ${gamePicker(view.game, (game) => changeGame(table, game))}
          </section>`
        }
        ${table.tv ? sides(table) : options(table)}
      </div>
    </div>`,
    dock: isStarter ? [why, mainButton("Start the game", start ?? false)] : nothing,
  };
}

/** A game would wait for a player who is not there, so the host is warned. @param {Table} table */
function startOrWarn(table) {
  const absent = () => table.view.players.filter((player) => table.isOffline(player));
  const start = () => {
    closeDialog();
    startAsShown(table);
  };
  const letThemWatch = () => {
    closeDialog();
    for (const { id: player } of absent())
      table.act({ type: "session.set_side", side: "spectator", player });
  };
  function content() {
    const names = absent().map(({ name }) => named(name));
    if (!names.length) return nothing;
    return html`<p>
        ${listed(names)} ${names.length > 1 ? "are" : "is"} offline. If you deal them in, the game
        will wait for them.
      </p>
      <div class="buttons">
        ${button("Move them to Watching", letThemWatch, "primary")} ${button("Start anyway", start)}
      </div>`;
  }
  if (absent().length) openDialog({ title: "Not everybody is here", content });
  else start();
}

/** @param {Table} table */
function sides(table) {
  const { game, players, spectators } = table.view;
  const all = app.games.find(({ id }) => id === game)?.sides ?? [];
  const undecided = players.filter((player) => !player.side);
  return html`<section class="panel stack">
    <div class="inline spread">
      <h2>Players</h2>
      ${table.offer("session.add_bot") && button(html`${icon("bot")} Add a bot`, () => table.act({ type: "session.add_bot" }), "quiet")}
    </div>
    ${
      undecided.length
        ? html`<ul class="undecided">
              ${undecided.map((person) => html`<li>${nameTag(table, person)}</li>`)}
            </ul>
            <p class="small">Choose a side, or be dealt one at the start.</p>`
        : nothing
    }
    <div class="sides">
      ${all.map((each) =>
        side(
          table,
          each,
          humanize(each),
          players.filter((player) => player.side === each),
        ),
      )}
      ${side(table, "spectator", "Watching", spectators)}
    </div>
  </section>`;
}

/** @param {Table} table @param {string} id @param {string} title @param {Person[]} people */
function side(table, id, title, people) {
  const mine = people.some((person) => person.id === table.view.you.id);
  const offered = !table.tv && table.choices("session.set_side", "side").includes(id);
  const label = html`Join<span class="unseen"> ${title}</span>`;
  return html`<div class="side" data-side=${id}>
    <h3>${icon(id)} ${title}</h3>
    <ul>
      ${people.map((person) => html`<li>${nameTag(table, person)}</li>`)}
    </ul>
    ${offered && !mine ? button(label, () => table.act({ type: "session.set_side", side: id })) : nothing}
  </div>`;
}
