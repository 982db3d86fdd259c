// The libraries, copied unmodified from npm. vendor.d.ts gives their types.
export { html as litHtml, nothing, render } from "../vendor/lit-html/lit-html.js";
export { Directive, directive, PartType } from "../vendor/lit-html/directive.js";
export { keyed } from "../vendor/lit-html/directives/keyed.js";
export { live } from "../vendor/lit-html/directives/live.js";
export { repeat } from "../vendor/lit-html/directives/repeat.js";
export { encode as encodeQr } from "../vendor/uqr/index.mjs";
// Every template uses this tag in place of lit-html's. It needs the exports above, so it follows them.
export { html } from "./ui/translatable.js";
// Parlour's own SDK, which the server serves from sdk/js/src.
export { Client, ParlourError } from "../sdk/index.js";
