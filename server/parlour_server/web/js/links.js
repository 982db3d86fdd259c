// The links to a table: #CODE invites somebody, and #CODE/KEY moves a seat to their device.

/** @param {string} code */
export const linkTo = (code, key = "") =>
  `${location.origin}${location.pathname}${hashOf({ code, key })}`;

/** @param {{ code: string, key: string }} link */
export const hashOf = ({ code, key }) => (key ? `#${code}/${key}` : `#${code}`);

/** Read a link or a bare code, in any case or width of letter. @param {string} text */
export function readLink(text) {
  const plain = unescaped(text).normalize("NFKC").toUpperCase();
  // A link may come in the middle of a message.
  const hash = plain.match(/\S#([\w/]+)/)?.[1] ?? plain;
  const [code = "", key = ""] = hash.replace(/[^A-Z0-9/]/g, "").split("/");
  return { code, key };
}

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
