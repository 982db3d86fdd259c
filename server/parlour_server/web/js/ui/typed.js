// Text on its way out of a box, and back if it is refused. A box empties at the moment of sending,
// so that what happens to the next keystroke never depends on the network.
import { html, nothing } from "../vendor.js";
import { button } from "./controls.js";
import { draft, dropDraft, setDraft } from "./drafts.js";
import { afterDraw } from "./draw.js";
import { named } from "./words.js";

/**
 * @typedef {object} Typed
 * @property {string} box The key of its draft.
 * @property {string} text
 * @property {Record<string, string>} [choices] The drafts of its switches, such as a chat channel.
 * @property {string} [what] What it was meant as, such as "your Solution in round 2".
 * @property {number} [step] The only step in which it may go back into its box.
 */

/** @param {string} box @param {Omit<Typed, "box" | "text">} [about] @returns {Typed} */
export function takeTyped(box, about) {
  const text = draft(box);
  dropDraft(box);
  return { box, text, ...about };
}

/**
 * It goes back into its box only if that changes nothing that the player has typed or chosen
 * since. Otherwise it waits in `notSent`.
 * @param {Typed} typed
 * @param {number | undefined} step The game's, if it is known.
 */
export function giveBack(typed, step) {
  const isAsChosen = Object.entries(typed.choices ?? {}).every(([key, was]) => draft(key) === was);
  if (isAsChosen && mayGoBack(typed, step)) putBack(typed);
  else keep([...refused(), typed]);
}

/** @param {number} step */
export const notSent = (step) =>
  refused().map((typed, index, all) => {
    const discard = () => keep(all.filter((_, other) => other !== index));
    const edit = () => {
      discard();
      putBack(typed);
    };
    return html`<div class="notice">
      <p role="status">
        ${`Not sent: “${named(typed.text)}”${typed.what ? `, ${typed.what}.` : ""}`}
      </p>
      ${mayGoBack(typed, step) ? button("Put it back", edit) : nothing}
      ${button("Discard", discard, "quiet")}
    </div>`;
  });

/** @param {Typed} typed @param {number | undefined} step */
const mayGoBack = (typed, step) => !draft(typed.box) && (typed.step ?? step) === step;

/** @param {Typed} typed */
function putBack({ box: key, text, choices = {} }) {
  setDraft(key, text);
  for (const [key, value] of Object.entries(choices)) setDraft(key, value);
  afterDraw(() => {
    const box = document.querySelector(`[data-draft="${CSS.escape(key)}"]`);
    const isFocusIdle = document.activeElement?.matches("body, h1");
    if (isFocusIdle && box instanceof HTMLElement) box.focus();
  });
}

/** @returns {Typed[]} */
const refused = () => JSON.parse(draft("refused", "[]"));

/** @param {Typed[]} all */
const keep = (all) =>
  all.length ? setDraft("refused", JSON.stringify(all)) : dropDraft("refused");
