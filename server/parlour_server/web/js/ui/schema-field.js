// A control for any field that a JSON Schema describes. Its draft is text; read() gives the value.
// The draft of a list, or of a field with parts, is a JSON array of its parts' drafts.
/** @import { Schema } from "../types.js" */
import { html, nothing } from "../vendor.js";
import { button, checkField, iconButton, selectField, textField } from "./controls.js";
import { draft, setDraft } from "./drafts.js";
import { humanize, named } from "./words.js";

/**
 * @typedef {object} Field
 * @property {string} key The key of its draft.
 * @property {string} label
 * @property {Schema} schema
 * @property {unknown} value What it shows until it is changed.
 * @property {Schema["$defs"]} [definitions] What a `$ref` may name, besides the schema's own.
 * @property {boolean} [optional]
 * @property {string} [none] What null is called.
 * @property {unknown[]} [order] For choices that have a natural order, which a schema loses.
 * @property {(id: string) => string | undefined} [nameOf]
 */

/** @param {Field} field */
export const schemaField = (field) =>
  control(field, draft(field.key, initialText(field)), (text) => setDraft(field.key, text));

/**
 * Undefined if it was left empty. Throws if it is not the JSON that it should be.
 * @param {Field} field
 */
export const read = (field) => valueOf(field, draft(field.key, initialText(field)));

/** @param {Field} field @param {string} text @param {(text: string) => void} onInput @returns {unknown} */
function control(field, text, onInput) {
  const { key, label, none = "None" } = field;
  const { schema, nullable, kind } = inspect(field);
  if (kind === "list" || kind === "parts") return group(field, JSON.parse(text), onInput);
  if (kind === "choice") {
    const name = (/** @type {unknown} */ value) => {
      const person = field.nameOf?.(String(value));
      return value === null ? none : person ? named(person) : humanize(String(value));
    };
    const choices = choicesOf(field).map((value) => ({
      value: JSON.stringify(value),
      label: name(value),
    }));
    return selectField(label, choices, text, onInput);
  }
  if (kind === "flag") return checkField(label, text === "true", (on) => onInput(String(on)));
  return textField(key, kind === "json" ? `${label} (JSON)` : label, {
    ...schema,
    text,
    onInput,
    type: kind === "number" ? "number" : "text",
    step: schema.type === "number" ? "any" : undefined,
    pattern: undefined,
    optional: nullable || field.optional,
    placeholder: nullable ? none : undefined,
  });
}

/** @param {Field} field @param {string[]} texts @param {(text: string) => void} onInput */
function group(field, texts, onInput) {
  const { schema, kind } = inspect(field);
  const { minItems = 0, maxItems = Infinity } = schema;
  const change = (/** @type {string[]} */ next) => onInput(JSON.stringify(next));
  const add = () => change([...texts, initialText(partOf(field, texts.length))]);
  function row(/** @type {string} */ text, /** @type {number} */ index) {
    const part = partOf(field, index);
    const edit = (/** @type {string} */ typed) =>
      change(texts.map((each, other) => (other === index ? typed : each)));
    const remove = () => change(texts.filter((_, other) => other !== index));
    return html`<div class="inline">
      ${control(part, text, edit)}
      ${kind === "list" && texts.length > minItems ? iconButton("cross", `Remove ${part.label}`, remove) : nothing}
    </div>`;
  }
  return html`<fieldset class="group stack">
    <legend class="label">${field.label}</legend>
    ${texts.map(row)}
    ${kind === "list" && texts.length < maxItems ? button(`Add to ${field.label}`, add, "quiet") : nothing}
  </fieldset>`;
}

/** @param {Field} field @param {string} text @returns {unknown} */
function valueOf(field, text) {
  const { schema, nullable, kind } = inspect(field);
  if (kind === "list" || kind === "parts") {
    /** @type {string[]} */
    const texts = JSON.parse(text);
    const values = texts.map((each, index) => valueOf(partOf(field, index), each));
    if (kind === "list") return nullable && !values.length ? null : values;
    const names = Object.keys(schema.properties ?? {});
    return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  }
  if (kind === "choice") {
    const choices = choicesOf(field);
    const index = choices.findIndex((choice) => JSON.stringify(choice) === text);
    return choices[Math.max(index, 0)];
  }
  if (kind === "flag") return text === "true";
  if (text === "") return nullable ? null : undefined;
  if (kind === "number") return Number(text);
  return kind === "text" ? text : JSON.parse(text);
}

/** @param {Field} field @returns {string} */
function initialText(field) {
  const { schema, kind } = inspect(field);
  const { value } = field;
  if (kind === "list" || kind === "parts") {
    const items = Array.isArray(value) ? value.length : (schema.minItems ?? 0);
    const length = kind === "list" ? items : Object.keys(schema.properties ?? {}).length;
    return JSON.stringify(Array.from({ length }, (_, index) => initialText(partOf(field, index))));
  }
  if (value === undefined || (value === null && kind !== "choice")) return "";
  return kind === "text" ? String(value) : JSON.stringify(value);
}

/** An item of a list, or a property of an object. @param {Field} field @param {number} index @returns {Field} */
function partOf(field, index) {
  const { schema, definitions } = inspect(field);
  const { key, nameOf } = field;
  const shared = { key, nameOf, definitions };
  const whole = Object(field.value);
  if (schema.items) {
    const label = `${field.label} ${index + 1}`;
    return { ...shared, label, schema: schema.items, value: whole[index] };
  }
  const [name = "", part = {}] = Object.entries(schema.properties ?? {})[index] ?? [];
  const [value, optional] = [whole[name] ?? part.default, !schema.required?.includes(name)];
  return { ...shared, label: humanize(name), schema: part, value, optional };
}

/** @param {Field} field */
function choicesOf(field) {
  const { schema, nullable } = inspect(field);
  const values = schema.enum ?? [];
  const first = field.order?.filter((value) => values.some((each) => each === value)) ?? [];
  return [...new Set([...(nullable ? [null] : []), ...first, ...values])];
}

/** @param {Field} field */
function inspect(field) {
  const definitions = { ...field.definitions, ...field.schema.$defs };
  const forms = field.schema.anyOf ?? [field.schema];
  const [first = {}, ...others] = forms.filter((form) => form.type !== "null");
  const schema = others.length ? {} : (definitions[first.$ref?.split("/").at(-1) ?? ""] ?? first);
  const nullable = forms.some((form) => [form.type].flat().includes("null"));
  return { schema, nullable, definitions, kind: kindOf(schema, nullable) };
}

/** @param {Schema} schema @param {boolean} nullable */
function kindOf(schema, nullable) {
  const type = [schema.type].flat().find((each) => each !== "null");
  if (schema.enum) return "choice";
  if (schema.items) return "list";
  // Boxes for the parts could not say that the whole is null.
  if (schema.properties && !nullable) return "parts";
  if (type === "boolean") return "flag";
  if (type === "integer" || type === "number") return "number";
  return type === "string" ? "text" : "json";
}
