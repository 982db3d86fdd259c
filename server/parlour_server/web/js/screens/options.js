// The game's options, from its schema. The host edits them, and the others read them.
/** @import { Table } from "../table.js" */
/** @import { Schema } from "../types.js" */
import { app } from "../app.js";
import { notesOn } from "../games/index.js";
import { button, submit } from "../ui/controls.js";
import { draft, dropDraft, hasDraft } from "../ui/drafts.js";
import { read, schemaField } from "../ui/schema-field.js";
import { complain } from "../ui/toast.js";
import { humanize } from "../ui/words.js";
import { html, keyed, nothing } from "../vendor.js";
import { deckField, deckName } from "./decks.js";
import { inTurn } from "./setup.js";

/** @param {Table} table */
export function options(table) {
  const { game } = table.view;
  const names = Object.keys(schemasOf(table)).filter((name) => name !== "seed");
  const noted = notesOn(game).options;
  const featured = noted
    ? Object.keys(noted).filter((name) => names.includes(name) && !noted[name]?.rare)
    : names;
  const others = names.filter((name) => !featured.includes(name));
  const control = (/** @type {string} */ name) => option(table, name);
  return keyed(
    game,
    html`<section class="panel stack">
      <h2>House rules</h2>
      ${
        table.offer("session.set_options")
          ? html`<div class="options">${featured.map(control)}</div>
              ${
                others.length
                  ? html`<details>
                      <summary>More options</summary>
                      <div class="options">${others.map(control)}</div>
                    </details>`
                  : nothing
              }`
          : html`<dl class="facts">${featured.map((name) => fact(table, name))}</dl>`
      }
      ${table.view.seeded ? seededWarning(table) : nothing}
    </section>`,
  );
}

/** @param {Table} table @param {string} name */
function describe({ view }, name) {
  /** @type {Record<string, unknown>} */
  const values = view.options;
  return { label: humanize(name), ...notesOn(view.game).options?.[name], value: values[name] };
}

/** @param {Table} table @param {string} name */
function fact(table, name) {
  const { label, none = "None", value } = describe(table, name);
  const deck = table.view.own_decks[name] ?? app.decks.find(({ id }) => id === value);
  const plain = typeof value === "string" ? humanize(value) : JSON.stringify(value);
  const text = deck ? deckName(deck) : plain;
  return html`<dt>${label}</dt>
    <dd>${value === null ? none : value === true ? "Yes" : value === false ? "No" : text}</dd>`;
}

/** @param {Table} table @param {string} name */
function option(table, name) {
  const field = fieldOf(table, name);
  const { game } = table.view;
  // The game may be another by the time that a change has its turn.
  const isCurrent = () => table.view.game === game;
  if (field.deck) {
    const slot = { table, key: field.key, option: name, label: field.label, kind: field.deck };
    return deckField(slot, field.value, async (id) => isCurrent() && set(table, name, id));
  }
  const onChange = () => inTurn(table, async () => !isCurrent() || save(table, name));
  return html`<form data-option=${name} @change=${onChange} @submit=${submit(() => {})}>
    ${schemaField(field)}
    ${notesOn(game).options?.[name] ? nothing : html`<p class="small">${field.schema.description}</p>`}
  </form>`;
}

/**
 * Start with what the page shows: after any upload, and not if a typed option is refused.
 * @param {Table} table
 */
export const startAsShown = (table) =>
  inTurn(table, async (allWell) => {
    if (!allWell) return false;
    // An earlier tap has started it.
    if (table.view.status !== "lobby") return true;
    for (const name of Object.keys(schemasOf(table))) if (!(await save(table, name))) return false;
    return table.act({ type: "session.start" });
  });

/** Send an option's draft, if it has one. @param {Table} table @param {string} name */
async function save(table, name) {
  const field = fieldOf(table, name);
  if (!hasDraft(field.key)) return true;
  const typed = draft(field.key);
  // People type 0 for "none", as in no timer.
  const forms = field.schema.anyOf ?? [];
  const isNone =
    /^0+$/.test(typed) &&
    forms.some(({ type }) => type === "null") &&
    forms.some(({ minimum = 0 }) => minimum > 0);
  if (!isNone && !isValid(name, field.label)) return false;
  try {
    if (!(await set(table, name, isNone ? null : read(field)))) return false;
  } catch {
    complain(`${field.label} must be written as JSON.`);
    return false;
  }
  // Views do not show a secret option, so its box goes on showing what was typed.
  const isSecret = !isNone && secretOptions(table).includes(name);
  if (!isSecret && draft(field.key) === typed) dropDraft(field.key);
  return true;
}

/** If not, the host is told why. @param {string} name @param {string} label */
function isValid(name, label) {
  const input = document.querySelector(`[data-option="${CSS.escape(name)}"] :invalid`);
  if (!(input instanceof HTMLInputElement)) return true;
  input.closest("details")?.setAttribute("open", "");
  complain(`${label}: ${input.validationMessage}`);
  input.focus();
  return false;
}

/** @param {Table} table @param {string} name @param {unknown} value */
const set = (table, name, value) =>
  table.act({ type: "session.set_options", options: { [name]: value } });

/** @param {Table} table @param {string} name */
const fieldOf = (table, name) => ({
  ...describe(table, name),
  key: keyOf(table, name),
  schema: schemasOf(table)[name] ?? {},
});

/** @param {Table} table */
function schemasOf({ view }) {
  /** @type {Schema} */
  const { properties = {} } = app.games.find(({ id }) => id === view.game)?.options_schema ?? {};
  return properties;
}

/** @param {Table} table */
function seededWarning(table) {
  function shuffle() {
    const names = secretOptions(table);
    for (const name of names) dropDraft(keyOf(table, name));
    table.act({
      type: "session.set_options",
      options: Object.fromEntries(names.map((name) => [name, null])),
    });
  }
  return html`<div class="notice">
    <p>The order of the cards is fixed, so somebody may know them.</p>
    ${table.offer("session.set_options") && button("Shuffle instead", shuffle)}
  </div>`;
}

/** @param {Table} table @param {string} name */
const keyOf = ({ view }, name) => `option:${view.game}:${name}`;

/** @param {Table} table */
const secretOptions = ({ view }) => ["seed", ...(notesOn(view.game).secretOptions ?? [])];
