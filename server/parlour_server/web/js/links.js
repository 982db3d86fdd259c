// The links to a table, and reading a code from whatever somebody typed or pasted.

/** @param {string} code */
export const linkTo = (code) => `${location.origin}${location.pathname}#${code}`;

/** The join code in a code or a link, in any case or width of letter. @param {string} text */
export function codeIn(text) {
  const plain = unescaped(text).normalize("NFKC").toUpperCase();
  // A link may come in the middle of a message.
  const code = plain.match(/\S#(\w+)/)?.[1] ?? plain;
  return code.replace(/[^A-Z0-9]/g, "");
}

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
