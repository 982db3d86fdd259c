// Choosing a game, and learning it.
import { gameName, gamesOnOffer, notesOn } from "../games/index.js";
import { radios } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../vendor.js";

/** @param {string} chosen @param {(game: string) => unknown} onChoose */
export function gamePicker(chosen, onChoose) {
  const choices = gamesOnOffer().map(({ id, name, min_players, max_players }) => ({
    value: id,
    label: html`<img src=${notesOn(id).cover ?? "images/card-back.svg"} alt="" />
      <strong>${name}</strong>
      <span>${notesOn(id).tagline}</span>
      <span class="label">${min_players} to ${max_players} players</span>`,
  }));
  return radios("games", "Game", choices, chosen, onChoose);
}

/** @param {string} game */
export function showHowToPlay(game) {
  const steps = notesOn(game).howToPlay ?? [
    "This page does not know the game's rules, so ask your host. It shows all that you may see, and a form for each move that you may make.",
  ];
  openDialog({
    title: `How to play ${gameName(game)}`,
    content: () =>
      html`<ol class="steps">
        ${steps.map((step) => html`<li>${step}</li>`)}
      </ol>`,
  });
}
