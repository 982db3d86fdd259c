// What the player has typed or chosen and not yet sent. It is kept here and not in the page,
// so no update can wipe it, and in the tab's storage, so no reload can.
import { API } from "../../config.js";
import { redraw } from "./draw.js";

const NEVER_STORED = ["api-key"];
/** These outlast the tab too: it may be closed before the player has seen them. */
const LASTING = ["refused"];

/** @type {Map<string, string>} */
const drafts = new Map();
let prefix = "";

/** Turn to the drafts of a seat, or of the door. @param {string} owner */
export function openDrafts(owner) {
  const next = `parlour:${API}:draft:${owner}:`;
  if (next === prefix) return;
  prefix = next;
  drafts.clear();
  attempt(() => {
    for (const [name, value] of [sessionStorage, localStorage].flatMap(Object.entries))
      if (name.startsWith(prefix)) drafts.set(name.slice(prefix.length), value);
  });
}

/** @param {string} key */
export const draft = (key, otherwise = "") => drafts.get(key) ?? otherwise;

/** @param {string} key */
export const hasDraft = (key) => drafts.has(key);

/** @param {string} key @param {string} value */
export function setDraft(key, value) {
  // First, so that a value too large to store does not leave an older one behind.
  dropDraft(key);
  drafts.set(key, value);
  if (!NEVER_STORED.includes(key)) attempt(() => storageFor(key).setItem(prefix + key, value));
}

/** @param {string} key */
export function dropDraft(key) {
  drafts.delete(key);
  attempt(() => storageFor(key).removeItem(prefix + key));
  redraw();
}

export const clearDrafts = () => [...drafts.keys()].forEach(dropDraft);

/** @param {string} key */
const storageFor = (key) => (LASTING.includes(key) ? localStorage : sessionStorage);

/** Storage can be full or switched off. @param {() => void} work */
function attempt(work) {
  try {
    work();
  } catch {}
}
