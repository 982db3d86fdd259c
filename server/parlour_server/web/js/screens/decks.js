// Choosing a deck, or bringing one as a file, as pasted text or as photos.
/** @import { Table } from "../table.js" */
/** @import { DeckCard, DeckKind, DeckSummary, UploadedDeck } from "../types.js" */
/** @import { Photo } from "./photos.js" */
import { app } from "../app.js";
import { client } from "../client.js";
import { withApiKey } from "../ui/api-key.js";
import { button, selectField, submit, textArea, textField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { draft, dropDraft, setDraft } from "../ui/drafts.js";
import { redraw } from "../ui/draw.js";
import { dropUpload, keepUpload, keptUpload } from "../ui/kept-uploads.js";
import { complain, dismissToast } from "../ui/toast.js";
import { counted } from "../ui/words.js";
import { html, nothing, ParlourError } from "../vendor.js";
import { report } from "./deck-report.js";
import { addPhotos, editPhotos, packPhotos, thumbnails } from "./photos.js";
import { brokenLinks, MOST_LINKS_TRIED } from "./picture-links.js";
import { inTurn } from "./setup.js";

const CARDS_SHOWN = 5;
const PHOTOS = "Your photos";
const FILE_TYPES = ".csv,.tsv,.txt,.md,.json,.jsonl,.yaml,.yml,.xlsx,.xls,.ods,.zip";
const ADVICE = {
  words: "a list of words, or a table with the columns hint and word",
  pictures: "a list of links to images, or a table with the columns image and description",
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
 * @typedef {{ layout: string, hint: string | null, count: number, first_cards: DeckCard[] }} LayoutChoice
 *
 * @typedef {object} Upload
 * @property {string} name
 * @property {File} [file] Missing if it did not outlast a reload.
 * @property {string} hint
 * @property {UploadedDeck & { first: DeckCard[] }} [deck] Set once it is the table's deck.
 * @property {Photo[]} [photos] What the file is made of.
 * @property {UploadedDeck} [replaces] An earlier upload, to delete once it is not needed.
 * @property {{ text: string, share?: number }} [progress]
 * @property {string[]} [warnings] The browser's own.
 * @property {LayoutChoice[]} [layouts] The ways to read a file that is ambiguous.
 * @property {string} [error]
 * @property {boolean} [unanswered] A reload can be the cause, so the next page tries again.
 */

/** The newest upload for each slot, by its table's code and its key. @type {Map<string, Upload>} */
const uploads = new Map();
/** The slots whose kept upload this page has looked for. @type {Set<string>} */
const recalled = new Set();
const place = (/** @type {Slot} */ { table, key }) => `${table.view.code} ${key}`;

const languages = new Intl.DisplayNames("en", { type: "language" });

/** Titles can be alike in two languages. @param {{ title: string | null, count: number, language?: string | null } | undefined} deck */
export function deckName(deck) {
  if (!deck) return "An upload";
  const { title, count, language } = deck;
  const inLanguage = language && language !== "en" ? ` in ${languageName(language)}` : "";
  return `${title ?? "An upload"} (${counted(count, "card")}${inLanguage})`;
}

/** A deck's tag may be one that the browser rejects, so only its first part is used. @param {string} tag */
const languageName = (tag) => languages.of(tag.slice(0, 2));

/**
 * @param {Slot} slot
 * @param {unknown} chosen
 * @param {(id: string | null) => Promise<boolean>} choose
 */
export function deckField(slot, chosen, choose) {
  const { table, key, option, label, kind } = slot;
  const listed = app.decks.filter((deck) => deck.kind === kind);
  const suggested = inBrowsersLanguage(listed);
  const choice = (/** @type {DeckSummary} */ deck) => ({ value: deck.id, label: deckName(deck) });
  const choices = [
    ...suggested.map(choice),
    { value: "", label: "The usual deck" },
    ...listed.filter((deck) => !suggested.includes(deck)).map(choice),
    ...(chosen === "custom"
      ? [{ value: "custom", label: deckName(table.view.own_decks[option]) }]
      : []),
  ];

  /** @param {Upload} upload @param {() => Promise<unknown>} ready Called in its turn. */
  function begin(upload, ready) {
    const earlier = uploads.get(place(slot));
    upload.replaces = earlier?.deck ?? earlier?.replaces;
    uploads.set(place(slot), upload);
    setDraft(`${key}:uploading`, upload.name);
    // The last error would seem to be about this upload.
    dismissToast();
    inTurn(table, () => ready().then(() => send(slot, upload, choose))).finally(async () => {
      redraw();
      if (upload.unanswered) return;
      await keep(upload);
      if (isNewest(upload)) dropDraft(`${key}:uploading`);
    });
  }

  const isNewest = (/** @type {Upload} */ upload) => uploads.get(place(slot)) === upload;
  async function keep(/** @type {Upload} */ upload) {
    if (isNewest(upload)) await keepUpload(key, place(slot), upload);
  }

  const hint = () => draft(`${key}:hint`).trim();
  function read(/** @type {File} */ file) {
    const upload = { name: file.name, file, hint: hint() };
    const kept = keepUpload(key, place(slot), upload);
    begin(upload, () => kept);
  }

  /** A reload has cut an upload short. @param {string} name */
  function resume(name) {
    /** @type {Upload} */
    const upload = { name, hint: hint() };
    begin(upload, async () => {
      const kept = await keptUpload(key, place(slot));
      upload.replaces = kept?.deck ?? kept?.replaces;
      if (kept?.name === name) Object.assign(upload, { file: kept.file, photos: kept.photos });
    });
  }

  /** After a reload, the table's deck can still be seen and changed in the browser that sent it. */
  async function recall() {
    recalled.add(place(slot));
    const kept = await keptUpload(key, place(slot));
    const own = table.view.own_decks[option];
    const isTheTables = own && kept?.deck?.title === own.title && kept.deck.count === own.count;
    if (isTheTables && !uploads.has(place(slot))) uploads.set(place(slot), kept);
    redraw();
  }

  function bring(/** @type {File} */ file) {
    for (const setting of ["hint", "layout"]) dropDraft(`${key}:${setting}`);
    read(file);
  }

  /** Send the photos that there are, with these added. @param {File[]} files */
  function bringPhotos(files = []) {
    const photos = shown?.photos ?? [];
    if (!photos.length && !files.length) return change("");
    /** @type {Upload} */
    const upload = { name: PHOTOS, hint: "", photos };
    async function prepare() {
      // With no file yet, so that a reload does not send the last one in its place.
      await keep(upload);
      upload.warnings = await addPhotos(photos, files, (done) =>
        show(upload, "Preparing your photos…", done / files.length),
      );
      if (!photos.length) return void (upload.error = "None of them could be read.");
      show(upload, `Sending ${counted(photos.length, "photo")}…`);
      upload.file = await packPhotos(photos, PHOTOS);
      await keep(upload);
    }
    dropDraft(`${key}:layout`);
    begin(upload, prepare);
  }

  function useLayout(/** @type {LayoutChoice} */ { layout, hint }) {
    setDraft(`${key}:layout`, layout);
    setDraft(`${key}:hint`, hint ?? "");
    if (file) read(file);
  }

  function change(/** @type {string} */ id) {
    uploads.delete(place(slot));
    dropDraft(`${key}:uploading`);
    dropUpload(key);
    inTurn(table, () => choose(id || null));
  }

  const unfinished = draft(`${key}:uploading`);
  if (unfinished && !uploads.has(place(slot))) resume(unfinished);
  else if (chosen === "custom" && !uploads.has(place(slot)) && !recalled.has(place(slot))) recall();
  const upload = uploads.get(place(slot));
  // Another host may have chosen another deck since.
  const shown = upload?.deck && chosen !== "custom" ? undefined : upload;
  const { file, photos } = shown ?? {};
  const isSettled = shown?.deck || shown?.error;
  const [suggestion] = chosen ? [] : suggested;
  const advice = `Your own: ${kind === "pictures" ? "photos, " : ""}${ADVICE[kind]}.`;
  return html`<div class="deck">
    ${selectField(label, choices, String(chosen ?? ""), change)}
    <div class="buttons">
      ${suggestion?.language ? button(`Use the ${languageName(suggestion.language)} ${kind}`, () => change(suggestion.id)) : nothing}
      ${kind === "pictures" ? fileButton(photos?.length ? "Add photos" : "Choose photos", "image/*", bringPhotos, true) : nothing}
      ${fileButton(html`Upload<span class="unseen"> ${kind}</span>`, FILE_TYPES, ([first]) => first && bring(first))}
      ${button(html`Paste<span class="unseen"> ${kind}</span>`, () => askForText(slot, bring))}
    </div>
    <div class="small" role="status">
      ${shown ? report(shown, useLayout) : html`<p>${advice}</p>`}
    </div>
    ${photos?.length ? thumbnails(photos) : nothing}
    ${photos?.length && isSettled ? button("Describe or remove photos", () => editPhotos(photos, () => bringPhotos())) : nothing}
    ${file && !photos && !shown?.layouts?.length ? settings(slot, () => read(file)) : nothing}
  </div>`;
}

/**
 * Those in the first of the browser's languages that has any, unless the usual deck is in it too.
 * @param {DeckSummary[]} decks The usual one is listed first.
 */
function inBrowsersLanguage(decks) {
  const base = (/** @type {string | null} */ tag) => tag?.split("-")[0];
  const found = navigator.languages
    .map((tag) => decks.filter(({ language }) => base(language) === base(tag)))
    .find((some) => some.length);
  return found && found[0] !== decks[0] ? found : [];
}

/** @param {unknown} label @param {string} types @param {(files: File[]) => unknown} onFiles */
function fileButton(label, types, onFiles, several = false) {
  function onChange(/** @type {Event} */ { target: input }) {
    if (!(input instanceof HTMLInputElement)) return;
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  }
  return html`<label class="button">
    ${label}
    <input class="unseen" type="file" accept=${types} ?multiple=${several} @change=${onChange} />
  </label>`;
}

/** @param {Upload} upload @param {string} text @param {number} [share] */
function show(upload, text, share) {
  upload.progress = { text, share };
  redraw();
}

/** @param {Slot} slot @param {Upload} upload @param {(id: string) => Promise<boolean>} choose */
async function send(slot, upload, choose) {
  const { key, kind } = slot;
  // A newer upload, or another choice, has taken its place.
  if (uploads.get(place(slot)) !== upload) return true;
  const { file, replaces } = upload;
  if (!file) {
    upload.error ??= "The page was reloaded before it was sent. Choose it again.";
    return false;
  }
  const query = {
    kind,
    title: file.name,
    hint: upload.hint || undefined,
    layout: draft(`${key}:layout`) || undefined,
  };
  async function store(/** @type {Blob} */ content) {
    const attempt = () => withApiKey(() => client.uploadDeck(content, query));
    return attempt().catch(async (error) => {
      if (error.code !== "no_room_for_deck" || !replaces) throw error;
      await discard(replaces);
      return attempt();
    });
  }
  try {
    let deck = await store(file);
    /** @type {DeckCard[]} */
    let cards = deck ? (await client.deck(deck.id, deck.token)).cards : [];
    const working = await withoutBrokenLinks(cards, upload);
    if (deck && working.length < cards.length) {
      await discard(deck);
      if (!working.length) {
        upload.error = "None of its links loads a picture. Each must lead to an image, not a page.";
        return false;
      }
      cards = working;
      deck = await store(new Blob([JSON.stringify(cards)]));
    }
    if (deck && (await choose(deck.id))) {
      upload.deck = { ...deck, first: cards.slice(0, CARDS_SHOWN) };
      if (replaces) discard(replaces);
      return true;
    }
    if (deck) discard(deck);
    upload.error = deck ? "The game did not accept it." : "The server wants its key.";
  } catch (error) {
    if (error instanceof ParlourError && error.field === "layout") {
      upload.layouts = /** @type {LayoutChoice[]} */ (error.params.layouts);
      upload.error = 'It is not clear which are the Hints. Add a first line such as "hint,word".';
      return false;
    }
    const isRefusal = error instanceof ParlourError && error.status;
    upload.unanswered = !isRefusal;
    // Keep the error on the page, so that it can be read while the file is being corrected.
    upload.error = isRefusal ? whyRefused(error) : "It did not reach the server. Choose it again.";
    complain(upload.error);
  }
  return false;
}

/** The API speaks of a request's body, and counts in bytes. @param {ParlourError} error */
function whyRefused({ code, message, params, template }) {
  if (code !== "too_large" || !template.includes("{most} bytes")) return message;
  return `It is too large: the limit is ${Number(params.most) / 1e6} MB.`;
}

/** Free its room on the server. If that fails, it expires. @param {UploadedDeck} deck */
const discard = ({ id, token }) => client.deleteDeck(id, token).catch(() => {});

/** @param {DeckCard[]} cards @param {Upload} upload Gets a warning for each that is left out. */
async function withoutBrokenLinks(cards, upload) {
  const isLink = (/** @type {string} */ url) => !url.includes("/v1/pictures/custom/");
  const links = cards.flatMap((card) => ("image" in card && isLink(card.image) ? [card] : []));
  if (!links.length) return cards;
  const tried = links.slice(0, MOST_LINKS_TRIED);
  const onProgress = (done = 0) => show(upload, "Trying the pictures…", done / tried.length);
  onProgress();
  const broken = await brokenLinks(tried, onProgress);
  upload.warnings = broken.map(({ image }) => `${image} does not load, so it is left out.`);
  if (tried.length < links.length)
    upload.warnings.unshift(`Only the first ${tried.length} links were tried.`);
  return cards.filter((card) => !broken.some((each) => each === card));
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
