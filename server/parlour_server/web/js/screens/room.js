// The frame around the lobby and every game: top bar, headline, board and main controls.
/** @import { Table } from "../table.js" */
/** @import { Action, Scene } from "../types.js" */
import { genericForms } from "../games/generic.js";
import { gameName, notesOn, sceneOf } from "../games/index.js";
import { button, iconButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { shownDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { announceTurn } from "../ui/turn-signal.js";
import { notSent } from "../ui/typed.js";
import { humanize, named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";
import { chat, chatButton, chatPeek } from "./chat.js";
import { showHowToPlay } from "./games.js";
import { lastGame, news, wholeHistory } from "./history.js";
import { showInvitation } from "./invitation.js";
import { lobbyScene } from "./lobby.js";
import { hostClaim, notices } from "./notices.js";
import { roster, showPeople } from "./people.js";
import { heldResult } from "./result.js";
import { standings } from "./standings.js";

/** @type {Action["type"][]} */
const SESSION_ACTIONS = [
  "session.abort",
  "session.add_bot",
  "session.claim_host",
  "session.keep_host",
  "session.kick",
  "session.leave",
  "session.lock",
  "session.mute",
  "session.pass_host",
  "session.rematch",
  "session.rename",
  "session.say",
  "session.seat",
  "session.set_game",
  "session.set_options",
  "session.set_side",
  "session.start",
];

/** @param {Table} table */
export function roomScreen(table) {
  const { view } = table;
  const held = heldResult(table);
  const scene = held ?? currentScene(table);
  const myMove = table.myMove && view.status === "playing" && !scene.interlude;
  announceTurn(table, myMove);
  const dock = scene.dock ?? rematch(table);
  const latest = table.tv ? nothing : news(scene.news);
  const place = scene.interlude ? "interlude" : (scene.place ?? view.step);
  document.title = `${myMove ? "Your move · " : ""}${view.you.name} · ${gameName(view.game)} · Parlour`;
  return html`<div class="room ${table.tv ? "tv" : ""}">
    ${bar(table)}
    <main data-place=${place}>
      ${notices(table)} ${notSent(view.step)} ${prompt(table, scene, myMove)}
      ${held ? nothing : lastGame(table)} ${scene.board}
      ${scene.interlude ? nothing : standings(table)}
      ${genericForms(table, [...SESSION_ACTIONS, ...(notesOn(view.game).handles ?? [])])}
      ${wholeHistory(table)}
      ${dock === nothing && latest === nothing ? nothing : html`<div class="dock" aria-busy=${table.seat.sending.length > 0}>${latest}${dock}</div>`}
      ${scene.festive ? html`<div class="confetti"></div>` : nothing}
    </main>
    <aside aria-label="Players and chat">
      ${roster(table)} ${chat(table, [shownDialog() ? nothing : hostClaim(table), latest])}
    </aside>
  </div>`;
}

/** @param {Table} table @returns {Scene} */
function currentScene(table) {
  if (table.tv && table.view.you.role !== "spectator") {
    return {
      headline: "This shared screen has been given a seat",
      detail: "A seat shows secrets, so the game stays hidden until one person plays on it.",
      board: button("Play on this screen", () => table.setTv(false), "primary"),
    };
  }
  if (table.view.status === "lobby") return lobbyScene(table);
  const scene = sceneOf(table);
  if (!table.view.waiting_for_seat || scene.interlude) return scene;
  return {
    ...scene,
    headline: "Waiting for an empty seat",
    detail: "The game cannot go on until the host fills it, or stops the game.",
  };
}

/** @param {Table} table */
function bar(table) {
  const { code, deadline, game, locked } = table.view;
  return html`<header class="bar">
    <a class="brand" href="#" aria-label="Parlour: home">
      <img src="images/lamp.svg" alt="" /> <span>Parlour</span>
    </a>
    <button class="code" aria-label="Invite to table ${code}" @click=${() => showInvitation(table)}>
      ${icon(locked ? "lock" : "qr")} ${named(code)}
    </button>
    <span class="middle">${deadline ? countdown(table, deadline) : nothing}</span>
    ${iconButton("help", "How to play", () => showHowToPlay(game))}
    ${iconButton("people", "Players and table", () => showPeople(table))} ${chatButton(table)}
    <div class="under-bar" role="status">
      ${!table.seat.connected ? html`<p class="offline">Connection lost. Reconnecting…</p>` : chatPeek(table)}
    </div>
  </header>`;
}

/** @param {Table} table @param {Scene} scene @param {boolean} myMove */
function prompt(table, scene, myMove) {
  const { you, game, status, players } = table.view;
  const role = status === "playing" && !scene.interlude && you.role;
  const team = notesOn(game).hasTeams && new Set(players.map(({ side }) => side)).size > 1;
  const side = role && team && you.side ? ` (${humanize(you.side)})` : "";
  const part = role ? `as ${humanize(role)}` : `at the ${gameName(game)} table`;
  return html`<div class="prompt" aria-live="polite" aria-atomic="true">
    <p class="label">
      ${myMove ? html`<strong class="your-move">Your move</strong>` : nothing}
      <span>${named(you.name)}${side}, ${part}</span>
    </p>
    <h1 tabindex="-1">${scene.headline}</h1>
    <p>
      ${scene.detail}
      <span class="unseen">${scene.spoken} ${table.tv ? nothing : scene.news?.join(" ")}</span>
    </p>
    ${table.tv ? news(scene.news) : nothing}
  </div>`;
}

/** @param {Table} table */
function rematch(table) {
  if (table.view.status !== "finished" || (table.tv && !table.view.you.host)) return nothing;
  if (table.offer("session.rematch")) {
    return button(
      "Play again, or change game",
      () => table.act({ type: "session.rematch" }),
      "primary",
    );
  }
  return html`<p>Stay for another? It is up to ${named(table.host?.name)}, the host.</p>`;
}
