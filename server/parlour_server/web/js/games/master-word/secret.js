// The game's card: the Hint, and the word, which shows only while the Guide presses on it.
/** @import { MasterWordState } from "../../types.js" */
import { redraw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor.js";

const GLANCE_MS = 3000;

let held = false;
let timer = 0;

/** @param {MasterWordState} state */
export const secretCard = (state) =>
  html`<section class="secret-card paper" aria-label="The card">
    <div>
      <h2 class="label">Hint</h2>
      <p class="word" dir="auto">${state.hint ?? "…"}</p>
    </div>
    <div>
      <h2 class="label">Master Word</h2>
      ${masterWord(state)}
    </div>
  </section>`;

/** @param {MasterWordState} state */
function masterWord({ word, aliases, synonyms, result }) {
  if (word === null) return html`<p class="cover" role="img" aria-label="Secret">? ? ?</p>`;
  if (result) return html`<p class="word unveiled" dir="auto">${word}</p>`;
  return html`<button
    class="cover ${held ? "held" : ""}"
    aria-live="polite"
    @pointerdown=${() => hold(true)}
    @pointerup=${release}
    @pointerleave=${release}
    @pointercancel=${release}
    @blur=${release}
    @keydown=${onKey}
    @keyup=${onKey}
    @click=${glance}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
  >
    <span class="word" dir="auto">${held ? word : nothing}</span>
    <small
      >${held ? [...aliases, ...synonyms].join(", ") : html`${icon("spectator")} Hold to see`}</small
    >
  </button>`;
}

/** @param {boolean} down */
function hold(down) {
  clearTimeout(timer);
  held = down;
  redraw();
}

const release = () => hold(false);

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown");
}

/**
 * Screen readers and voice control cannot press and hold, so a click shows the word briefly.
 * @param {MouseEvent} event
 */
function glance(event) {
  if (event.detail > 0) return;
  hold(true);
  timer = setTimeout(release, GLANCE_MS);
}
