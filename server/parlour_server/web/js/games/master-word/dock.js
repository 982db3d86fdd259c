// Master Word's main controls, each of which comes from an offer.
/** @import { Table } from "../../table.js" */
/** @import { MasterWordState } from "../../types.js" */
import { button, mainButton, radios, sendingButton, submit, textField } from "../../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.js";
import { draft, dropDraft, setDraft } from "../../ui/drafts.js";
import { takeTyped } from "../../ui/typed.js";
import { counted, humanize, named, upTo } from "../../ui/words.js";
import { html, keyed, nothing } from "../../vendor.js";
import { answerForm } from "./questions.js";
import { myCards } from "./sending.js";

/** @param {Table} table @param {MasterWordState} state */
export function dock(table, state) {
  if (table.sending("master_word.begin", "master_word.accept", "master_word.reject").length)
    return sendingButton();
  const parts = [
    table.offer("master_word.answer") && answerForm(table, state),
    table.offer("master_word.begin") && setUp(table, state),
    table.offer("master_word.clue") && cardForm(table, state),
    table.offer("master_word.tokens") && tokenPicker(table),
    table.offer("master_word.reject") && verdict(table, state),
  ];
  return parts.some(Boolean) ? parts : undefined;
}

/** @param {Table} table @param {MasterWordState} state */
const setUp = (table, state) =>
  html`${state.hint_shows_word ? html`<p class="notice" role="alert">Careful: the Hint contains your word, so it gives it away. Change the card before you begin.</p>` : nothing}
    ${button("Begin: show the Hint", () => table.act({ type: "master_word.begin" }), "primary")}
    <div class="buttons">
      ${table.offer("master_word.change_card") && button("Draw another card", () => table.act({ type: "master_word.change_card" }), "quiet")}
      ${table.offer("master_word.write_card") && button("Write my own", () => openDialog({ title: "A card of your own", content: () => ownCard(table) }), "quiet")}
    </div>`;

/** @param {Table} table */
function ownCard(table) {
  const fields = table.offer("master_word.write_card")?.fields;
  if (!fields) return nothing;
  const list = (/** @type {string} */ key) =>
    draft(key)
      .split(/[,，、،]/)
      .map((each) => each.trim())
      .filter(Boolean);
  async function write() {
    if (
      !(await table.act({
        type: "master_word.write_card",
        hint: draft("hint"),
        word: draft("word"),
        aliases: list("aliases"),
        synonyms: list("synonyms"),
      }))
    )
      return;
    ["hint", "word", "aliases", "synonyms"].forEach(dropDraft);
    closeDialog();
  }
  return html`<form class="stack" @submit=${submit(write)}>
    ${textField("hint", "Hint", { maxLength: fields.hint?.maxLength })}
    ${textField("word", "Master Word", { maxLength: fields.word?.maxLength })}
    ${textField("aliases", "Other forms, such as a plural, with commas between", { optional: true })}
    ${textField("synonyms", "Synonyms, which win too but are safe on a Clue", { optional: true })}
    <button class="button primary">Use this card</button>
  </form>`;
}

/** @param {Table} table @param {MasterWordState} state */
function cardForm(table, state) {
  const { sending, left: cardsLeft } = myCards(table, state);
  if (!cardsLeft) return sendingButton();
  const solutions = state.solutions_left - sending.filter(({ kind }) => kind === "solution").length;
  // The draft keeps its kind too: a Solution that turned back into a Clue could lose the game.
  const [textKey, kindKey] = [`card:${table.view.game_number}`, `kind:${table.view.game_number}`];
  const maySolve = table.offer("master_word.solution");
  const kind = draft(kindKey) === "solution" ? "solution" : "clue";
  const solving = kind === "solution";
  const type = solving ? "master_word.solution" : "master_word.clue";
  const kinds = [
    { value: "clue", label: "Clue" },
    { value: "solution", label: `Solution (${solutions} left)` },
  ];
  const { step } = table.view;
  function send() {
    const what = `your ${humanize(kind)} in round ${state.round}`;
    const typed = takeTyped(textKey, { choices: { [kindKey]: kind }, what, step });
    // The switch stays as it is. Its default is stored too, to be compared with a refused card's.
    setDraft(kindKey, kind);
    table.act({ type, text: typed.text }, { typed: [typed], cardsLeft });
  }
  function place() {
    const text = draft(textKey);
    if (!sending.some((card) => card.kind === kind && isSameText(card.text ?? "", text)))
      return send();
    const warning = `“${named(text)}” is already on its way. This would spend another card on it.`;
    confirmFirst("Place it twice", warning, () => table.view.step === step && send());
  }
  const pass = () => table.act({ type: "master_word.pass" }, { cardsLeft });
  return html`<form class="stack" @submit=${submit(place)}>
    <div class="inline spread">
      ${maySolve || solving ? radios("switch", "Kind of card", kinds, kind, (kind) => setDraft(kindKey, kind)) : html`<p class="small">Never write the word itself on a Clue.</p>`}
      ${table.offer("master_word.pass") && keyed(cardsLeft, button("Pass", pass, "quiet"))}
    </div>
    <div class="inline">
      ${textField(textKey, "Your card", { maxLength: table.offer(type)?.fields.text?.maxLength, hideLabel: true, placeholder: solving ? "The word is…" : "One idea" })}
      <button class="button primary">${solving ? "Place Solution" : "Place Clue"}</button>
    </div>
  </form>`;
}

/** @param {string} one @param {string} other */
const isSameText = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** @param {Table} table */
function tokenPicker(table) {
  const key = `tokens@${table.view.step}`;
  const most = table.offer("master_word.tokens")?.fields.count?.maximum ?? 0;
  const choices = [0, ...upTo(most)].map((count) => ({ value: String(count), label: count }));
  const count = Number(draft(key));
  if (table.sending("master_word.tokens").length) return sendingButton();
  return html`${radios("coins", "Tokens", choices, draft(key), (value) => setDraft(key, value))}
  ${draft(key) ? mainButton(`Place ${counted(count, "token")}`, () => table.act({ type: "master_word.tokens", count })) : mainButton("How many tokens?", false)}`;
}

/** @param {Table} table @param {MasterWordState} state */
function verdict(table, state) {
  const last = newestOffered(state, table.choices("master_word.reject", "card"));
  if (!last) return nothing;
  const card = last.id;
  const offered = table.choices("master_word.accept", "card");
  const earlier = state.rows
    .flatMap(({ cards }) => cards)
    .filter(({ id }) => id !== card && offered.includes(id));
  const accept = (/** @type {string} */ id) => () =>
    table.act({ type: "master_word.accept", card: id });
  return html`<p>Does “${named(last.text ?? "")}” count?</p>
    <div class="buttons">
      ${button("Yes: we win", accept(card), "primary")}
      ${earlier.map(({ id, text }) => button(`Accept “${named(text ?? "")}” instead`, accept(id)))}
      ${button("No: we lose", () => table.act({ type: "master_word.reject", card }))}
    </div>`;
}

/** @param {MasterWordState} state @param {string[]} offered */
const newestOffered = ({ rows }, offered) =>
  rows.flatMap(({ cards }) => cards).findLast(({ id }) => offered.includes(id));
