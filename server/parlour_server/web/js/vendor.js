// The libraries, copied unmodified from npm. vendor.d.ts gives their types.
export { html, nothing, render } from "../vendor/lit-html/lit-html.js";
export { keyed } from "../vendor/lit-html/directives/keyed.js";
export { live } from "../vendor/lit-html/directives/live.js";
export { repeat } from "../vendor/lit-html/directives/repeat.js";
export { encode as encodeQr } from "../vendor/uqr/index.mjs";
// Parlour's own SDK, which the server serves from sdk/js/src.
export { Client, ParlourError } from "../sdk/index.js";
