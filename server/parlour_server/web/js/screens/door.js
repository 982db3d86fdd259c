// The screens before a player has a seat: home, and a game session's join form.
/** @import { JoinRequest, Lobby, SavedSeat, Seat } from "../types.js" */
import { app, resume, sitDown } from "../app.js";
import { client, network } from "../client.js";
import { gameName, gamesOnOffer, notesOn } from "../games/index.js";
import { hashOf, readLink } from "../links.js";
import { withApiKey } from "../ui/api-key.js";
import { button, submit, textField } from "../ui/controls.js";
import { draft, setDraft } from "../ui/drafts.js";
import { redraw } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { complain, dismissToast } from "../ui/toast.js";
import { listed, named } from "../ui/words.js";
import { html, nothing, ParlourError } from "../vendor.js";
import { gamePicker, showHowToPlay } from "./games.js";
import { showSolo } from "./solo.js";
import { reclaimForm } from "./transfer.js";

const MAX_NAME_LENGTH = 40;
const CODE = /^\w{6}$/;

let entering = false;

export function homeScreen() {
  const game = draft("game", gamesOnOffer()[0]?.id);
  const options = notesOn(game).initialOptions;
  const create = () =>
    enter(() => withApiKey(() => client.create({ game, options, ...who(game) })));
  return frame(
    "home",
    "Party games of pictures, words and secrets. Bring friends and their phones, or play alone.",
    html`${codeForm()} ${seatsToResume(client.savedSeats().slice(0, 4))}
      <form class="paper stack" aria-labelledby="create" @submit=${submit(create)}>
        <h2 id="create">Open a table</h2>
        ${gamePicker(game, (chosen) => setDraft("game", chosen))} ${nameFields(game)}
        <button class="button primary">${entering ? "One moment…" : "Open the table"}</button>
        ${button(`How to play ${gameName(game)}`, () => showHowToPlay(game), "quiet")}
      </form>`,
    button(html`${icon("bot")} ${entering ? "One moment…" : "Play with bots"}`, () =>
      showSolo(enter, MAX_NAME_LENGTH),
    ),
  );
}

function codeForm() {
  function knock() {
    const link = readLink(draft("code"));
    dismissToast();
    if (CODE.test(link.code)) location.hash = hashOf(link);
    else complain("A table’s code has six letters or digits. Type it, or paste the table’s link.");
  }
  return html`<form class="panel stack" aria-labelledby="join" @submit=${submit(knock)}>
    <h2 id="join">Been invited?</h2>
    <div class="inline code-entry">
      ${textField("code", "Table code", { placeholder: "Code or link", hideLabel: true })}
      <button class="button">Find the table</button>
    </div>
  </form>`;
}

/** @param {Lobby} lobby */
export function doorScreen(lobby) {
  const { code, locked } = lobby;
  const greeting = `You are invited to table ${named(code)}.`;
  const held = seatsToResume(client.savedSeats().filter((seat) => seat.code === code));
  if (lobby.managed) {
    const how = "Another site or a chat bot runs this table. Take your seat there.";
    return frame("door", greeting, [held, html`<p class="paper">${how}</p>`]);
  }
  if (app.returning) {
    const form = reclaimForm(lobby, (key) => enter(() => client.reclaim(code, key)));
    return frame("reclaim", greeting, [held, form]);
  }
  const asTv = () => enter(() => client.join(code, { name: screenName(lobby), screen: true }));
  return frame(
    "door",
    greeting,
    html`${held} ${joinForm(lobby)}
    ${
      locked
        ? nothing
        : html`<div class="panel stack">
            <p>Is this a TV, or a screen that everybody can see? It will show no secrets.</p>
            ${button(html`${icon("tv")} Use as a shared screen`, asTv)}
          </div>`
    }`,
  );
}

/** @param {Lobby} lobby */
function joinForm(lobby) {
  const { code, game, locked, seat_free } = lobby;
  const body = () => (seat_free ? who(game) : { name: draft("name").trim(), spectator: true });
  const join = () => enter(() => client.join(code, body()));
  function comeBack() {
    app.returning = {};
    redraw();
  }
  const names = lobby.players.filter((player) => !player.vacant).map(({ name }) => named(name));
  return html`<form class="paper stack" aria-labelledby="join" @submit=${submit(join)}>
    <h2 id="join">${gameName(game)}</h2>
    <div class="stack" role="status">
      <p>${names.length ? `With ${listed(names)}.` : "Nobody is seated yet."}</p>
      ${seat_free ? nothing : html`<p>${whyNoSeat(lobby)}</p>`}
    </div>
    ${locked ? nothing : html`${nameFields(game)} <button class="button primary">${entering ? "Joining…" : seat_free ? "Take a seat" : "Watch"}</button>`}
    <div class="buttons">
      ${button("I already have a seat", comeBack, locked ? "primary" : "quiet")}
      ${button("How to play", () => showHowToPlay(game), "quiet")}
    </div>
  </form>`;
}

/** @param {Lobby} lobby */
function whyNoSeat({ locked, status, players }) {
  if (locked)
    return "The host has locked this table. If you are new, ask them to unlock it, and this page will let you in. If you are the host, or were playing, choose “I already have a seat”.";
  if (status !== "playing")
    return "Every seat is taken. Watch, and the host can give you one later.";
  return players.some((player) => player.vacant)
    ? "The game has begun, and a seat is empty. Watch, and ask the host for it."
    : "The game has begun. Watch, or wait here and take a seat when it ends.";
}

export const waitingScreen = () =>
  frame(
    "waiting",
    network.failing ? "The server is not answering. Still trying…" : "One moment…",
    nothing,
  );

/** @param {string} place @param {string} greeting @param {unknown} content @param {unknown} [shortcut] */
const frame = (place, greeting, content, shortcut = nothing) =>
  html`<main class="door" data-place=${place}>
    <header>
      <img src="images/lamp.svg" alt="" />
      <h1 tabindex="-1"><a href="#">Parlour</a></h1>
      <p role="status">${joinUnderWay() ?? greeting}</p>
      ${shortcut}
    </header>
    <div class="stack">${content}</div>
  </main>`;

function joinUnderWay() {
  const name = client.joining?.name;
  const trouble = network.failing ? " The server is not answering. Still trying." : "";
  return name && `Joining as ${named(name)}…${trouble}`;
}

/** @param {SavedSeat[]} seats */
function seatsToResume(seats) {
  if (!seats.length) return nothing;
  return html`<section class="panel stack" aria-labelledby="resume">
    <h2 id="resume">Welcome back</h2>
    ${seats.map((seat) => button(`Return to ${named(seat.code)} as ${named(seat.name)}`, () => resume(seat)))}
  </section>`;
}

/** @param {string} game */
const nameFields = (game) =>
  html`<div class="inline who">
      ${textField("name", "Your name", { maxLength: MAX_NAME_LENGTH })}
      ${notesOn(game).asksAge ? textField("age", "Age", { type: "number", minimum: 0, maximum: 150, optional: true, placeholder: "Optional" }) : nothing}
    </div>
    ${notesOn(game).asksAge ? html`<p class="small">The youngest begins. Nobody sees your age.</p>` : nothing}`;

/** @param {string} game @returns {JoinRequest} */
const who = (game) => ({
  name: draft("name").trim(),
  age: notesOn(game).asksAge && draft("age") ? Number(draft("age")) : null,
});

/** @param {Lobby} lobby */
function screenName({ players, spectators }) {
  const taken = [...players, ...spectators].map(({ name }) => name.toUpperCase());
  let name = "TV";
  for (let number = 2; taken.includes(name); number++) name = `TV ${number}`;
  return name;
}

/** @param {() => Promise<Seat | undefined>} getSeat */
async function enter(getSeat) {
  if (entering) return;
  entering = true;
  dismissToast();
  try {
    const seat = await getSeat();
    if (seat) sitDown(seat);
  } catch (error) {
    const player =
      error instanceof ParlourError && error.code === "name_taken" && error.params.player;
    const isBot = app.lobby?.players.some(({ id, bot }) => bot && id === player);
    if (player && !isBot) app.returning = { player };
    else complain(error);
  } finally {
    entering = false;
    redraw();
  }
}
