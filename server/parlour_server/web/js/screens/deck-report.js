// What has become of an upload: its progress, its cards, its fault, or the ways to read it.
/** @import { DeckCard } from "../types.js" */
/** @import { LayoutChoice, Upload } from "./decks.js" */
import { button } from "../ui/controls.js";
import { counted } from "../ui/words.js";
import { html, nothing } from "../vendor.js";

const WARNINGS_SHOWN = 3;

/** @param {Upload} upload @param {(choice: LayoutChoice) => void} onLayout */
export function report({ name, deck, error, layouts, progress, warnings = [], photos }, onLayout) {
  if (layouts?.length) return layoutChoices(name, layouts, onLayout);
  const unused = photos ? "Your latest choice of photos was not used." : `${name} was not used.`;
  if (error) return [[unused, error].map(paragraph), warningList(warnings)];
  if (!deck) {
    const { text = `Reading ${name}…`, share = nothing } = progress ?? {};
    return html`${paragraph(text)} <progress aria-label=${text} value=${share}></progress>`;
  }
  return html`${paragraph(`${name}: ${counted(deck.count, "card")}.`)}
  ${
    photos
      ? nothing
      : html`<ol aria-label="First cards">
          ${deck.first.map((card) => html`<li dir="auto" translate="no">${cardText(card)}</li>`)}
        </ol>`
  }
  ${warningList([...warnings, ...deck.warnings])}`;
}

/** @param {string} name @param {LayoutChoice[]} choices @param {(choice: LayoutChoice) => void} onLayout */
function layoutChoices(name, choices, onLayout) {
  const label = (/** @type {LayoutChoice} */ { count, first_cards }) =>
    html`<span class="label">${counted(count, "card")}</span>
      ${first_cards.map((card) => html`<span dir="auto" translate="no">${cardText(card)}</span> `)}`;
  return html`<p>
      ${name} can be read in different ways. Tap the one whose Hints and words are right.
    </p>
    <div class="layouts" role="group" aria-label="Ways to read it">
      ${choices.map((choice) => button(label(choice), () => onLayout(choice)))}
    </div>`;
}

/** @param {string[]} warnings */
function warningList(warnings) {
  const more = warnings.slice(WARNINGS_SHOWN);
  return html`${warnings.slice(0, WARNINGS_SHOWN).map(paragraph)}
  ${
    more.length
      ? html`<details>
          <summary>${counted(more.length, "more warning")}</summary>
          ${more.map(paragraph)}
        </details>`
      : nothing
  }`;
}

const paragraph = (/** @type {string} */ text) => html`<p>${text}</p>`;

/** @param {DeckCard} card */
function cardText(card) {
  if ("description" in card) return card.description;
  if ("text" in card) return card.text;
  const others = [...card.aliases, ...(card.synonyms ?? [])];
  return html`${card.hint}:
    <strong>${card.word}</strong>${others.length ? ` (also ${others.join(", ")})` : ""}`;
}
