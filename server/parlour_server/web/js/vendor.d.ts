export { html as litHtml, nothing, render } from "lit-html";
export { Directive, directive, PartType } from "lit-html/directive.js";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { encode as encodeQr } from "uqr";
export { html } from "./ui/translatable.js";
export { Client, ParlourError } from "parlour-client";
