// Turning ids, names and numbers into English.

/** `first_side` becomes "First side". @param {string} id */
export function humanize(id) {
  const words = id.replace(/^.*\./, "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * A name, a code or a card in a sentence. It is isolated, so that a right-to-left one cannot reorder
 * the rest, and `html` keeps it from being translated.
 * Its own direction controls are dropped, since they could end the isolation early.
 * @param {string | undefined} name
 */
export const named = (name) =>
  name ? `\u2068${name.replace(/\p{Bidi_Control}/gu, "")}\u2069` : "somebody";

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** 1, 2, … count. @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
