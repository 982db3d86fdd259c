// JSON Patch (RFC 6902), with the operations that a server sends.

/** @typedef {{ op: string, path: string, from?: string, value?: unknown }} Operation */

/**
 * A patched copy, which shares all that has not changed with the original.
 * @template T
 * @param {T} document
 * @param {Operation[]} patch
 * @returns {T}
 */
export function patched(document, patch) {
  for (const { op, path, from = "", value } of patch) {
    if (!["add", "remove", "replace", "copy"].includes(op)) throw misfit();
    const put = op === "copy" ? keysOf(from).reduce(child, document) : value;
    document = changed(document, keysOf(path), op, put);
  }
  return document;
}

/**
 * @template T
 * @param {T} node
 * @param {string[]} keys
 * @param {string} op
 * @param {unknown} value
 * @returns {T}
 */
function changed(node, [key = "", ...deeper], op, value) {
  const inserts = !deeper.length && (op === "add" || op === "copy");
  const removes = !deeper.length && op === "remove";
  const old = inserts ? undefined : child(node, key);
  const put = deeper.length ? changed(old, deeper, op, value) : value;
  if (Array.isArray(node)) {
    const copy = [...node];
    copy.splice(
      key === "-" ? copy.length : Number(key),
      inserts ? 0 : 1,
      ...(removes ? [] : [put]),
    );
    return /** @type {T} */ (copy);
  }
  // A computed key makes an own property, even of `__proto__`.
  const copy = { ...node, [key]: put };
  if (removes) delete copy[key];
  return copy;
}

/** @param {unknown} node @param {string} key @returns {unknown} */
function child(node, key) {
  if (!Object.hasOwn(Object(node), key)) throw misfit();
  return Object(node)[key];
}

/** @param {string} pointer */
const keysOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

const misfit = () => new SyntaxError("A patch does not fit the view.");
