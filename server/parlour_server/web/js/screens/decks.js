// Choosing a deck, or bringing one as a file or as pasted text.
/** @import { Table } from "../table.js" */
/** @import { DeckCard, DeckKind, UploadedDeck } from "../types.js" */
import { app } from "../app.js";
import { client } from "../client.js";
import { withApiKey } from "../ui/api-key.js";
import { button, selectField, submit, textArea, textField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { draft, dropDraft, setDraft } from "../ui/drafts.js";
import { redraw } from "../ui/draw.js";
import { dropFile, keepFile, keptFile } from "../ui/kept-files.js";
import { complain } from "../ui/toast.js";
import { counted } from "../ui/words.js";
import { html, nothing, ParlourError } from "../vendor.js";
import { inTurn } from "./setup.js";

const CARDS_SHOWN = 5;
const WARNINGS_SHOWN = 3;
const FILE_TYPES = ".csv,.tsv,.txt,.md,.json,.jsonl,.yaml,.yml,.xlsx,.xls,.ods";
const ADVICE = {
  words: "a list of words, or a table with the columns hint and word",
  pictures: "a list of image URLs, or a table with the columns image and description",
  inspirations: "one to a line, or a table with the columns text and example",
};
// Each is called as the server's warnings call it.
const LAYOUTS = [
  { value: "", label: "Automatic" },
  { value: "rows", label: "Rows: a card in each" },
  { value: "columns", label: "Columns: a Hint above each" },
  { value: "list", label: "List: every cell is a card" },
];

/**
 * The option of a game that takes a deck. `key` names its drafts.
 * @typedef {{ table: Table, key: string, option: string, label: string, kind: DeckKind }} Slot
 *
 * @typedef {object} Upload
 * @property {string} name
 * @property {File} [file] Missing if it did not outlast a reload.
 * @property {string} hint
 * @property {UploadedDeck & { first: DeckCard[] }} [deck] Set once it is the table's deck.
 * @property {string} [error]
 * @property {boolean} [unanswered] A reload can be the cause, so the next page tries again.
 */

/** The newest upload for each slot, by its table's code and its key. @type {Map<string, Upload>} */
const uploads = new Map();
const place = (/** @type {Slot} */ { table, key }) => `${table.view.code} ${key}`;

/** @param {{ title: string | null, count: number } | undefined} deck */
export const deckName = (deck) =>
  deck ? `${deck.title ?? "An upload"} (${counted(deck.count, "card")})` : "An upload";

/**
 * @param {Slot} slot
 * @param {unknown} chosen
 * @param {(id: string | null) => Promise<boolean>} choose
 */
export function deckField(slot, chosen, choose) {
  const { table, key, option, label, kind } = slot;
  const choices = [
    { value: "", label: "The usual deck" },
    ...app.decks
      .filter((deck) => deck.kind === kind)
      .map((deck) => ({ value: deck.id, label: deckName(deck) })),
    ...(chosen === "custom"
      ? [{ value: "custom", label: deckName(table.view.own_decks[option]) }]
      : []),
  ];

  /** @param {Upload} upload @param {Promise<unknown>} ready */
  function begin(upload, ready) {
    uploads.set(place(slot), upload);
    setDraft(`${key}:uploading`, upload.name);
    inTurn(table, () => ready.then(() => send(slot, upload, choose))).finally(() => {
      if (uploads.get(place(slot)) === upload && !upload.unanswered) forgetFile();
      redraw();
    });
  }

  const hint = () => draft(`${key}:hint`).trim();
  const read = (/** @type {File} */ file) =>
    begin({ name: file.name, file, hint: hint() }, keepFile(key, place(slot), file));

  /** A reload has cut an upload short. @param {string} name */
  function resume(name) {
    /** @type {Upload} */
    const upload = { name, hint: hint() };
    begin(
      upload,
      keptFile(key, place(slot)).then((file) => (upload.file = file)),
    );
  }

  function forgetFile() {
    dropDraft(`${key}:uploading`);
    dropFile(key);
  }

  function bring(/** @type {File} */ file) {
    for (const setting of ["hint", "layout"]) dropDraft(`${key}:${setting}`);
    read(file);
  }

  function onFile(/** @type {Event} */ { target: input }) {
    if (!(input instanceof HTMLInputElement)) return;
    if (input.files?.[0]) bring(input.files[0]);
    input.value = "";
  }

  function change(/** @type {string} */ id) {
    uploads.delete(place(slot));
    forgetFile();
    inTurn(table, () => choose(id || null));
  }

  const unfinished = draft(`${key}:uploading`);
  if (unfinished && !uploads.has(place(slot))) resume(unfinished);
  const upload = uploads.get(place(slot));
  // Another host may have chosen another deck since.
  const shown = upload?.deck && chosen !== "custom" ? undefined : upload;
  const file = shown?.file;
  return html`<div class="deck">
    ${selectField(label, choices, String(chosen ?? ""), change)}
    <div class="buttons">
      <label class="button">
        Upload<span class="unseen"> ${kind}</span>
        <input class="unseen" type="file" accept=${FILE_TYPES} @change=${onFile} />
      </label>
      ${button(html`Paste<span class="unseen"> ${kind}</span>`, () => askForText(slot, bring))}
    </div>
    <div class="small" role="status">
      ${shown ? report(shown) : html`<p>Your own: ${ADVICE[kind]}.</p>`}
    </div>
    ${file ? settings(slot, () => read(file)) : nothing}
  </div>`;
}

/** @param {Slot} slot @param {Upload} upload @param {(id: string) => Promise<boolean>} choose */
async function send(slot, upload, choose) {
  const { key, kind } = slot;
  // A newer upload, or another choice, has taken its place.
  if (uploads.get(place(slot)) !== upload) return true;
  const { file } = upload;
  if (!file) {
    upload.error = "The page was reloaded before it was sent. Choose it again.";
    return false;
  }
  const query = {
    kind,
    title: file.name,
    hint: upload.hint || undefined,
    layout: draft(`${key}:layout`) || undefined,
  };
  try {
    const deck = await withApiKey(() => client.uploadDeck(file, query));
    const cards = deck ? (await client.deck(deck.id, deck.token)).cards : [];
    if (deck && (await choose(deck.id))) {
      upload.deck = { ...deck, first: cards.slice(0, CARDS_SHOWN) };
      return true;
    }
    upload.error = deck ? "The game did not accept it." : "The server wants its key.";
  } catch (error) {
    complain(error);
    // Keep the error on the page, so that it can be read while the file is being corrected.
    const isRefusal = error instanceof ParlourError && error.status;
    upload.unanswered = !isRefusal;
    upload.error = isRefusal ? error.message : "It did not reach the server. Choose it again.";
  }
  return false;
}

/** @param {Upload} upload */
function report({ name, deck, error }) {
  if (error) return [`${name} was not used.`, error].map(paragraph);
  if (!deck) return paragraph(`Reading ${name}…`);
  const more = deck.warnings.slice(WARNINGS_SHOWN);
  return html`${paragraph(`${name}: ${counted(deck.count, "card")}.`)}
    <ol aria-label="First cards">
      ${deck.first.map((card) => html`<li dir="auto" translate="no">${cardText(card)}</li>`)}
    </ol>
    ${deck.warnings.slice(0, WARNINGS_SHOWN).map(paragraph)}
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

/** @param {Slot} slot @param {() => void} readAgain */
function settings(slot, readAgain) {
  const { key, kind } = slot;
  const newest = () => uploads.get(place(slot));
  const isWords = kind === "words";
  const layouts = LAYOUTS.filter(({ value }) => isWords || value !== "columns");
  function setLayout(/** @type {string} */ layout) {
    setDraft(`${key}:layout`, layout);
    readAgain();
  }
  const setHint = () => draft(`${key}:hint`).trim() !== newest()?.hint && readAgain();
  return html`<form class="options" @change=${setHint} @submit=${submit(setHint)}>
    ${selectField("Layout", layouts, draft(`${key}:layout`), setLayout)}
    ${isWords ? textField(`${key}:hint`, "Hint, for words with none", { optional: true }) : nothing}
  </form>`;
}

/** @param {Slot} slot @param {(file: File) => void} bring */
function askForText({ key, kind }, bring) {
  function use() {
    closeDialog();
    bring(new File([draft(`${key}:text`)], "Pasted text"));
  }
  openDialog({
    title: `Your own ${kind}`,
    content: () =>
      html`<form class="stack" @submit=${submit(use)}>
        <p>Type or paste ${ADVICE[kind]}.</p>
        ${textArea(`${key}:text`, "Cards")}
        <button class="button primary">Use these cards</button>
      </form>`,
  });
}
