// The game's options, from its schema. The host edits them, and the others read them.
/** @import { Table } from "../table.js" */
/** @import { Schema } from "../types.js" */
import { app } from "../app.js";
import { notesOn } from "../games/index.js";
import { button, submit } from "../ui/controls.js";
import { draft, dropDraft } from "../ui/drafts.js";
import { read, schemaField } from "../ui/schema-field.js";
import { complain } from "../ui/toast.js";
import { humanize } from "../ui/words.js";
import { html, keyed, nothing } from "../vendor.js";
import { deckField } from "./decks.js";

/** @param {Table} table */
export function options(table) {
  const { game } = table.view;
  /** @type {Schema} */
  const { properties = {} } = app.games.find(({ id }) => id === game)?.options_schema ?? {};
  const names = Object.keys(properties).filter((name) => name !== "seed");
  const noted = notesOn(game).options;
  const featured = noted
    ? Object.keys(noted).filter((name) => names.includes(name) && !noted[name]?.rare)
    : names;
  const others = names.filter((name) => !featured.includes(name));
  const control = (/** @type {string} */ name) => option(table, name, properties[name] ?? {});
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
  const text = typeof value === "string" ? humanize(value) : JSON.stringify(value);
  return html`<dt>${label}</dt>
    <dd>${value === null ? none : value === true ? "Yes" : value === false ? "No" : text}</dd>`;
}

/** @param {Table} table @param {string} name @param {Schema} schema */
function option(table, name, schema) {
  const about = describe(table, name);
  const set = (/** @type {unknown} */ value) =>
    table.act({ type: "session.set_options", options: { [name]: value } });
  if (about.deck) return deckField(about.label, about.deck, about.value, set);
  const field = { ...about, key: keyOf(table, name), schema };
  async function save(/** @type {Event} */ { currentTarget: form }) {
    if (form instanceof HTMLFormElement && !form.reportValidity()) return;
    const typed = draft(field.key);
    try {
      const accepted = await set(read(field));
      // Views do not show a secret option, so its box goes on showing what was typed.
      const secret = accepted && secretOptions(table).includes(name);
      if (!secret && draft(field.key) === typed) dropDraft(field.key);
    } catch {
      complain(`${about.label} must be written as JSON.`);
    }
  }
  return html`<form @change=${save} @submit=${submit(() => {})}>
    ${schemaField(field)}
    ${notesOn(table.view.game).options?.[name] ? nothing : html`<p class="small">${schema.description}</p>`}
  </form>`;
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
