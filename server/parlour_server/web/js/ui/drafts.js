// What the player has typed or chosen and not yet sent. It is kept here and not in the page,
// so no update can wipe it.
import { redraw } from "./draw.js";

/** @type {Map<string, string>} */
const drafts = new Map();

/** @param {string} key */
export const draft = (key, otherwise = "") => drafts.get(key) ?? otherwise;

/** @param {string} key */
export const hasDraft = (key) => drafts.has(key);

/** @param {string} key @param {string} value */
export function setDraft(key, value) {
  drafts.set(key, value);
  redraw();
}

/** @param {string} key */
export function dropDraft(key) {
  drafts.delete(key);
  redraw();
}

export const clearDrafts = () => drafts.clear();

/**
 * Empty a text box at once, and give the text back if it is refused.
 * @param {string} key @param {(text: string) => Promise<boolean>} deliver
 */
export async function sendDraft(key, deliver) {
  const text = draft(key);
  dropDraft(key);
  const accepted = await deliver(text);
  if (!accepted) setDraft(key, `${text} ${draft(key)}`.trim());
  return accepted;
}
