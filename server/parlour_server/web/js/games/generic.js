// A plain display for any state, and a plain form for any action.
/** @import { Table } from "../table.js" */
/** @import { Offer, Scene, View } from "../types.js" */
import { sentence } from "../screens/history.js";
import { sendingButton, submit } from "../ui/controls.js";
import { hasDraft } from "../ui/drafts.js";
import { read, schemaField } from "../ui/schema-field.js";
import { complain } from "../ui/toast.js";
import { takeTyped } from "../ui/typed.js";
import { humanize, listed, named } from "../ui/words.js";
import { html, nothing, repeat } from "../vendor.js";

/** @param {Table} table @param {View} view @returns {Scene} */
export function genericScene(table, view) {
  return {
    ...genericPrompt(table),
    news: timeUp(table).map(sentence),
    board: html`<section class="panel state" aria-label="The game">
      ${display(table, view.state)}
    </section>`,
  };
}

/** What the timer did, until somebody moves. @param {Table} table */
function timeUp({ happenings }) {
  const start = happenings.findLastIndex(({ type }) => type === "session.time_up");
  const entries = start < 0 ? [] : happenings.slice(start);
  return entries.some(({ player, type }) => player || type === "session.moved") ? [] : entries;
}

/** @param {Table} table */
export function genericPrompt(table) {
  if (table.view.status !== "playing") return { headline: "The game is over", detail: "" };
  if (table.myMove) return { headline: "It is up to you", detail: "Your moves are below." };
  return { headline: `Waiting for ${awaited(table)}`, detail: "" };
}

/** The names of those who can move the game on. @param {Table} table */
export const awaited = (table) =>
  listed(table.view.waiting_for.map((id) => named(table.nameOf(id))));

/** @param {Table} table @param {string[]} handled The actions that have controls of their own. */
export function genericForms(table, handled) {
  const offers = table.offers.filter(({ type }) => !handled.includes(type));
  if (!offers.length) return nothing;
  return html`<div class="forms">${repeat(offers, formKey, (offer) => form(table, offer))}</div>`;
}

/** @param {Offer} offer */
const formKey = ({ type, fields }) => [type, ...Object.keys(fields)].join(":");

/** @param {Table} table @param {Offer} offer */
function form(table, offer) {
  const fields = Object.entries(offer.fields).map(([name, schema]) => ({
    name,
    schema,
    key: `${formKey(offer)}/${name}`,
    label: humanize(name),
    value: schema.default,
    optional: !offer.required.includes(name),
    nameOf: (/** @type {string} */ id) => table.nameOf(id),
  }));
  const step = offer.needs_step ? table.view.step : undefined;
  const isSending = table.sending(offer.type).length > 0;
  function act() {
    if (isSending) return;
    try {
      const values = Object.fromEntries(fields.map((field) => [field.name, read(field)]));
      const typed = fields
        .filter(({ key }) => hasDraft(key))
        .map(({ key, label }) => takeTyped(key, { what: `your ${label}`, step }));
      table.actUnchecked({ ...values, type: offer.type }, { typed });
    } catch {
      complain("A field that is marked JSON must be written as JSON.");
    }
  }
  return html`<form class="paper stack" @submit=${submit(act)}>
    ${fields.map(schemaField)}
    ${isSending ? sendingButton() : html`<button class="button primary">${humanize(offer.type)}</button>`}
  </form>`;
}

/** @param {Table} table @param {unknown} value @returns {unknown} */
function display(table, value) {
  if (value === null || (typeof value === "object" && !Object.keys(value).length)) return "–";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "object")
    return html`<bdi translate="no">${table.nameOf(String(value)) ?? value}</bdi>`;
  if (Array.isArray(value)) {
    const items = value.map((item) => html`<li>${display(table, item)}</li>`);
    const hasParts = value.some((item) => item && typeof item === "object");
    return hasParts
      ? html`<ol>
          ${items}
        </ol>`
      : html`<ul>
          ${items}
        </ul>`;
  }
  return html`<dl class="facts">
    ${Object.entries(value).map(
      ([key, item]) =>
        html`<dt>${table.nameOf(key) ? named(table.nameOf(key)) : humanize(key)}</dt>
          <dd>${display(table, item)}</dd>`,
    )}
  </dl>`;
}
