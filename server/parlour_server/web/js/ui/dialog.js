// The one modal dialog. Its content is a function, so it stays current while it is open.
import { html, nothing } from "../vendor.js";
import { catchBack, onBack } from "./back.js";
import { button, iconButton } from "./controls.js";
import { afterDraw, redraw } from "./draw.js";
import { toast } from "./toast.js";

/**
 * @typedef {{ title: string, content: () => unknown, kind?: string, onClose?: () => void }} Dialog
 */

/** @type {Dialog | undefined} */
let current;

export const shownDialog = () => current;

/** @param {Dialog} next */
export function openDialog(next) {
  current = next;
  catchBack();
  redraw();
}

export function closeDialog() {
  current?.onClose?.();
  current = undefined;
  // Close it before the redraw, so that the browser returns the focus to what opened it.
  document.querySelector("dialog")?.close();
  redraw();
}

onBack(() => {
  const wasOpen = Boolean(current);
  closeDialog();
  return wasOpen;
});

/**
 * Ask before doing what cannot be undone.
 * @param {string} verb
 * @param {string} consequence
 * @param {() => unknown} action
 * @param {() => unknown} [choices] Controls that say how.
 */
export function confirmFirst(verb, consequence, action, choices) {
  const go = () => {
    closeDialog();
    action();
  };
  openDialog({
    title: "Are you sure?",
    content: () =>
      html`<p>${consequence}</p>
        ${choices?.()}
        <div class="buttons">${button(verb, go, "danger")} ${button("Cancel", closeDialog)}</div>`,
  });
}

/** @param {unknown} warning What the page behind it must not miss. */
export function dialog(warning) {
  const content = current?.content();
  afterDraw(() => {
    const element = document.querySelector("dialog");
    if (!current || !element) return;
    // Its subject, such as a card or a player, is no longer in the view.
    if (content === nothing) closeDialog();
    else if (!element.open) element.showModal();
    else if (!element.contains(document.activeElement)) element.querySelector("button")?.focus();
  });
  const onBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && closeDialog();
  return html`<dialog
    class=${current?.kind ?? "paper"}
    aria-labelledby="dialog-title"
    @cancel=${closeDialog}
    @click=${onBackdrop}
  >
    ${
      current &&
      html`<div class="stack">
        ${warning}
        <header>
          <h2 id="dialog-title">${current.title}</h2>
          ${iconButton("cross", "Close", closeDialog)}
        </header>
        ${content} ${toast()}
      </div>`
    }
  </dialog>`;
}
