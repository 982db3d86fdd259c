// Text on its way out of a box, and back if it is refused. A box empties at the moment of sending,
// so that what happens to the next keystroke never depends on the network.
import { html, nothing } from "../vendor.js";
import { button } from "./controls.js";
import { draft, dropDraft, setDraft } from "./drafts.js";
import { afterDraw } from "./draw.js";

/**
 * The draft of a box, and those of the choices that went with it, such as a message's channel.
 * @typedef {{ box: string, text: string, choices: Record<string, string> }} Typed
 */

/** @param {string} box @param {Typed["choices"]} [choices] @returns {Typed} */
export function takeTyped(box, choices = {}) {
  const text = draft(box);
  dropDraft(box);
  return { box, text, choices };
}

/** If the player has typed on, it waits in `notSent`: two texts are never mixed. @param {Typed} typed */
export function giveBack(typed) {
  if (draft(typed.box)) return keep([...refused(), typed]);
  setDraft(typed.box, typed.text);
  for (const [key, value] of Object.entries(typed.choices)) setDraft(key, value);
  afterDraw(() => {
    const box = document.querySelector(`[data-draft="${CSS.escape(typed.box)}"]`);
    const isFocusIdle = document.activeElement?.matches("body, h1");
    if (isFocusIdle && box instanceof HTMLElement) box.focus();
  });
}

export const notSent = () =>
  refused().map((typed, index, all) => {
    const discard = () => keep(all.filter((_, other) => other !== index));
    const edit = () => {
      discard();
      giveBack(typed);
    };
    return html`<div class="notice">
      <p role="status">Not sent: “<bdi>${typed.text}</bdi>”</p>
      ${draft(typed.box) ? nothing : button("Put it back", edit)}
      ${button("Discard", discard, "quiet")}
    </div>`;
  });

/** @returns {Typed[]} */
const refused = () => JSON.parse(draft("refused", "[]"));

/** @param {Typed[]} all */
const keep = (all) => setDraft("refused", JSON.stringify(all));
