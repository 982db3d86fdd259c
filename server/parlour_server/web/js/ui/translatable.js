// Templates that stay live when a browser translates the page. A translator swaps text nodes for
// elements of its own, and lit-html would go on writing to the nodes that are gone. So each value
// gets a template to itself, which lit-html bounds by comments, and a changed text gets a new node.
/** @import { PartInfo } from "lit-html/directive.js" */
import { Directive, directive, keyed, litHtml, PartType } from "../vendor.js";

/** What `named` puts around a name, a code or a card. */
const NAMED = /\u2068([^\u2068\u2069]*)\u2069/;

/** lit-html's tag. @param {TemplateStringsArray} strings @param {unknown[]} values */
export const html = (strings, ...values) =>
  litHtml(strings, ...values.map((each) => bounded(each)));

const bounded = directive(
  class extends Directive {
    /** @param {PartInfo} part */
    constructor(part) {
      super(part);
      this.isContent = part.type === PartType.CHILD;
    }

    /** @param {unknown} value */
    render(value) {
      return this.isContent ? litHtml`${content(value)}` : value;
    }
  },
);

/** @param {unknown} value @returns {unknown} */
function content(value) {
  if (Array.isArray(value)) return value.map(content);
  const isText = ["string", "number", "boolean"].includes(typeof value);
  return isText ? keyed(value, withNames(String(value))) : value;
}

/** @param {string} text */
function withNames(text) {
  const pieces = text.split(NAMED);
  if (pieces.length === 1) return text;
  const name = (/** @type {string} */ piece) => litHtml`<bdi translate="no">${piece}</bdi>`;
  // One element, so that a flex box, such as a button, keeps the sentence together.
  return litHtml`<span>${pieces.map((piece, index) => (index % 2 ? name(piece) : piece))}</span>`;
}
