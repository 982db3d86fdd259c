// A control for any field that a JSON Schema describes. Its draft is text; read() gives the value.
/** @import { Schema } from "../types.js" */
import { checkField, selectField, textField } from "./controls.js";
import { draft, setDraft } from "./drafts.js";
import { humanize } from "./words.js";

/**
 * @typedef {object} Field
 * @property {string} key The key of its draft.
 * @property {string} label
 * @property {Schema} schema
 * @property {unknown} value What it shows until it is changed.
 * @property {boolean} [optional]
 * @property {string} [none] What null is called.
 * @property {unknown[]} [order] For choices that have a natural order, which a schema loses.
 * @property {(id: string) => string | undefined} [nameOf]
 */

/** @param {Field} field */
export function schemaField(field) {
  const { key, label, none = "None" } = field;
  const { schema, nullable, kind, initial } = inspect(field);
  const text = draft(key, initial);
  if (kind === "choice") {
    const name = (/** @type {unknown} */ value) =>
      value === null ? none : (field.nameOf?.(String(value)) ?? humanize(String(value)));
    const choices = choicesOf(field).map((value) => ({
      value: JSON.stringify(value),
      label: name(value),
    }));
    return selectField(label, choices, text, (chosen) => setDraft(key, chosen));
  }
  if (kind === "flag") return checkField(label, text === "true", (on) => setDraft(key, String(on)));
  return textField(key, kind === "json" ? `${label} (JSON)` : label, {
    ...schema,
    initial,
    type: kind === "number" ? "number" : "text",
    step: schema.type === "number" ? "any" : undefined,
    pattern: undefined,
    optional: nullable || field.optional,
    placeholder: nullable ? none : undefined,
  });
}

/**
 * Undefined if it was left empty. Throws if it is not the JSON that it should be.
 * @param {Field} field
 * @returns {unknown}
 */
export function read(field) {
  const { nullable, kind, initial } = inspect(field);
  const text = draft(field.key, initial);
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

/** @param {Field} field */
function choicesOf(field) {
  const { schema, nullable } = inspect(field);
  const values = schema.enum ?? [];
  const first = field.order?.filter((value) => values.some((each) => each === value)) ?? [];
  return [...new Set([...(nullable ? [null] : []), ...first, ...values])];
}

/** @param {Field} field */
function inspect(field) {
  const forms = field.schema.anyOf ?? [field.schema];
  const [first = {}, ...others] = forms.filter((form) => form.type !== "null");
  const schema = others.length ? {} : first;
  const nullable = forms.some((form) => [form.type].flat().includes("null"));
  const kind = kindOf(schema);
  const empty = field.value === undefined || (field.value === null && kind !== "choice");
  const text = kind === "text" ? String(field.value) : JSON.stringify(field.value);
  return { schema, nullable, kind, initial: empty ? "" : text };
}

/** @param {Schema} schema */
function kindOf(schema) {
  const type = [schema.type].flat().find((each) => each !== "null");
  if (schema.enum) return "choice";
  if (type === "boolean") return "flag";
  if (type === "integer" || type === "number") return "number";
  return type === "string" ? "text" : "json";
}
