// The game's card: the Hint, and the word, which shows only while the Guide presses on it.
/** @import { MasterWordState } from "../../types.js" */
import { redraw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor.js";

const GLANCE_MS = 3000;

/**
 * The cover that is pressed. One that leaves the page never hears of its release, so a flag
 * would uncover the next game's word.
 * @type {Node | undefined}
 */
let pressed;
let timer = 0;

/** @param {MasterWordState} state */
export const secretCard = (state) =>
  html`<section class="secret-card paper" aria-label="The card">
    <div>
      <h2 class="label">Hint</h2>
      <p class="word" dir="auto" translate="no">${state.hint ?? "…"}</p>
    </div>
    <div>
      <h2 class="label">Master Word</h2>
      ${masterWord(state)}
    </div>
  </section>`;

/** @param {MasterWordState} state */
function masterWord({ word, aliases, synonyms, result }) {
  if (word === null) return html`<p class="cover" role="img" aria-label="Secret">? ? ?</p>`;
  if (result) return html`<p class="word unveiled" dir="auto" translate="no">${word}</p>`;
  const held = pressed?.isConnected;
  const others = [...aliases, ...synonyms].join(", ");
  return html`<button
    class="cover ${held ? "held" : ""}"
    aria-live="polite"
    @pointerdown=${hold}
    @pointerup=${release}
    @pointerleave=${release}
    @pointercancel=${release}
    @blur=${release}
    @keydown=${onKey}
    @keyup=${onKey}
    @click=${glance}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
  >
    <small>${icon("spectator")} Hold to see</small>
    ${held ? html`<span class="lifted"><span class="word" dir="auto" translate="no">${word}</span> ${others ? html`<small dir="auto" translate="no">${others}</small>` : nothing}</span>` : nothing}
  </button>`;
}

/** @param {Event} [press] */
function hold(press) {
  clearTimeout(timer);
  pressed = press?.currentTarget instanceof Node ? press.currentTarget : undefined;
  redraw();
}

const release = () => hold();

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  hold(event.type === "keydown" ? event : undefined);
}

/**
 * Screen readers and voice control cannot press and hold, so a click shows the word briefly.
 * @param {MouseEvent} event
 */
function glance(event) {
  if (event.detail > 0) return;
  hold(event);
  timer = setTimeout(release, GLANCE_MS);
}
