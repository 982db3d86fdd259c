// The buttons and fields that every screen is made of.
import { html, live, nothing } from "../vendor.js";
import { draft, setDraft } from "./drafts.js";
import { icon } from "./icons.js";

/** @typedef {{ value: string, label: unknown }} Choice */

/**
 * Ignores the second click of a double tap, which could hit the next move's button.
 * @param {() => unknown} onPress
 */
const once = (onPress) => (/** @type {MouseEvent} */ event) => event.detail < 2 && onPress();

/**
 * @param {unknown} label
 * @param {() => unknown} onPress
 * @param {"primary" | "danger" | "quiet" | ""} [kind]
 */
export const button = (label, onPress, kind = "") =>
  html`<button type="button" class="button ${kind}" @click=${once(onPress)}>${label}</button>`;

/**
 * The main button. Without `onPress` it is disabled, and its label should say what is missing.
 * @param {string} label
 * @param {(() => unknown) | false} onPress
 */
export const mainButton = (label, onPress) =>
  html`<button
    type="button"
    class="button primary"
    aria-disabled=${!onPress}
    @click=${onPress ? once(onPress) : nothing}
  >
    ${label}
  </button>`;

/** Stands in for the controls of a move that is on its way. */
export const sendingButton = () => mainButton("Sending…", false);

/** @param {string} name @param {string} label @param {() => unknown} onPress */
export const iconButton = (name, label, onPress) =>
  html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    @click=${() => onPress()}
  >
    ${icon(name)}
  </button>`;

/** A form's listener. @param {() => unknown} work */
export const submit = (work) => (/** @type {Event} */ event) => {
  event.preventDefault();
  work();
};

/** @param {Event} event */
const valueOf = ({ target }) => (target && "value" in target ? String(target.value) : "");

/**
 * @typedef {object} TextOptions
 * @property {string} [type]
 * @property {string} [placeholder]
 * @property {string} [pattern]
 * @property {number} [maxLength]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string} [step]
 * @property {boolean} [optional]
 * @property {boolean} [hideLabel]
 * @property {string} [text] With `onInput`, for a box that holds only a part of its draft.
 * @property {(text: string) => void} [onInput]
 */

/**
 * A text box that holds the draft `key`.
 * @param {string} key
 * @param {string} label
 * @param {TextOptions} [options]
 */
export const textField = (key, label, options = {}) =>
  html`<label class="field">
    <span class=${options.hideLabel ? "unseen" : "label"}>${label}</span>
    <input
      type=${options.type ?? "text"}
      data-draft=${key}
      dir="auto"
      autocomplete="off"
      placeholder=${options.placeholder ?? nothing}
      pattern=${options.pattern ?? nothing}
      maxlength=${options.maxLength ?? nothing}
      min=${options.minimum ?? nothing}
      max=${options.maximum ?? nothing}
      step=${options.step ?? nothing}
      ?required=${!options.optional}
      .value=${live(options.text ?? draft(key))}
      @input=${(/** @type {Event} */ event) => (options.onInput ?? ((text) => setDraft(key, text)))(valueOf(event))}
    />
  </label>`;

/** A box of several lines that holds the draft `key`. @param {string} key @param {string} label */
export const textArea = (key, label) =>
  html`<label class="field">
    <span class="label">${label}</span>
    <textarea
      dir="auto"
      rows="8"
      required
      .value=${live(draft(key))}
      @input=${(/** @type {Event} */ event) => setDraft(key, valueOf(event))}
    ></textarea>
  </label>`;

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export const selectField = (label, choices, chosen, onChoose, hideLabel = false) =>
  html`<label class="field">
    <span class=${hideLabel ? "unseen" : "label"}>${label}</span>
    <select @change=${(/** @type {Event} */ event) => onChoose(valueOf(event))}>
      ${choices.map(({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
    </select>
  </label>`;

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onToggle
 */
export const checkField = (label, checked, onToggle) =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${() => onToggle(!checked)} />
    ${label}
  </label>`;

/**
 * Radio buttons. `kind` is their CSS class.
 * @param {string} kind
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export const radios = (kind, legend, choices, chosen, onChoose) =>
  html`<div class="radios ${kind}" role="radiogroup" aria-label=${legend}>
    ${choices.map(
      ({ value, label }) =>
        html`<label>
          <input
            type="radio"
            name=${legend}
            .checked=${live(value === chosen)}
            @change=${() => onChoose(value)}
          />
          <span class="face">${label}</span>
        </label>`,
    )}
  </div>`;
