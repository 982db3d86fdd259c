// Muse's board and controls. The board is drawn from the view, and each control from an offer.
/** @import { Table } from "../../table.js" */
/** @import { Action, MuseOptions, MuseState, Scene } from "../../types.js" */
/** @import { Choosing } from "./cards.js" */
import { button, mainButton, sendingButton, submit, textField } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { draft, setDraft } from "../../ui/drafts.js";
import { icon } from "../../ui/icons.js";
import { takeTyped } from "../../ui/typed.js";
import { named } from "../../ui/words.js";
import { html, nothing } from "../../vendor.js";
import { clueCard, clueText, faceDown, gallery, inspirationChoice, pointers } from "./cards.js";
import { news } from "./news.js";
import { prompt } from "./prompt.js";
import { currentReveal, earlierTurns, revealScene } from "./reveal.js";
import { scores } from "./scores.js";

/** The moves that end a phase. @type {Action["type"][]} */
const FINAL = [
  "muse.choose_muse",
  "muse.pick",
  "muse.choose_inspiration",
  "muse.clue",
  "muse.guess",
];

/** @param {Table} table @param {MuseState} state @param {MuseOptions} options @returns {Scene} */
export function museScene(table, state, options) {
  const reveal = currentReveal(table, state);
  const secret = reveal?.suspense ? reveal.turn.answer : undefined;
  const scene = reveal
    ? revealScene(table, state, reveal.turn)
    : {
        ...prompt(table, state),
        spoken: [
          state.inspiration && named(state.inspiration.text),
          state.clue && clueText(state.clue),
        ].join(" "),
        news: news(table, state),
        board: state.result ? collection(state) : board(table, state),
        dock: controls(table, state),
        festive: Boolean(state.result?.winner),
      };
  return {
    ...scene,
    board: html`<div class="muse">${scene.board}</div>
      ${scores(table, state, options, secret)} ${reveal ? nothing : earlierTurns(table, state)}`,
  };
}

/** @param {Table} table @param {MuseState} state */
function board(table, state) {
  const { hand, masterpiece, inspiration, clue } = state;
  const tags = (/** @type {string} */ id) =>
    html`${pointers(table, state, id)}
    ${id === masterpiece?.id ? html`<span class="tag secret">The secret</span>` : nothing}`;
  const action = table.sending("muse.clue")[0]?.action;
  const sent =
    action?.type === "muse.clue" ? { text: action.text ?? null, performed: !action.text } : null;
  const card = inspiration && clueCard(inspiration, clue ?? sent);
  if (state.table.length) {
    return html`${card}
    ${gallery(state.table, { choosing: choosing(table, "muse.guess", "card"), tags })}`;
  }
  if (hand && table.offer("muse.pick")) {
    return html`${inspirationChoice(hand.inspirations, choosing(table, "muse.pick", "inspiration"), tags)}
    ${gallery(hand.masterpieces, { choosing: choosing(table, "muse.pick", "masterpiece"), tags })}`;
  }
  if (hand && table.offer("muse.choose_inspiration")) {
    const choice = choosing(table, "muse.choose_inspiration", "inspiration");
    return html`<div class="easel">
      ${inspirationChoice(hand.inspirations, choice, tags)} ${gallery(hand.masterpieces)}
    </div>`;
  }
  return html`<div class="easel">
    ${card} ${masterpiece ? gallery([masterpiece]) : faceDown(6)}
  </div>`;
}

/** @param {MuseState} state */
function collection({ result, teams, set_aside, turns }) {
  const winners = teams.find(({ side }) => side === result?.winner);
  const flag = html`<span class="tags">
    <span class="tag ${winners ? "" : "lost"}">
      ${icon(winners ? "check" : "cross")} ${winners ? "Winner" : "Last miss"}
    </span>
  </span>`;
  const tags = (/** @type {string} */ id) => (id === turns.at(-1)?.answer ? flag : nothing);
  return html`<div class="collection ${winners ? "won" : ""}">
    ${gallery(winners?.claimed ?? set_aside, { tags })}
  </div>`;
}

/**
 * Selecting a card does not play it, but sends `muse.point` if that is offered.
 * @param {Table} table
 * @param {Action["type"]} type
 * @param {string} field
 * @returns {Choosing}
 */
function choosing(table, type, field) {
  const { step } = table.view;
  const key = `${field}@${step}`;
  const among = table.choices(type, field);
  const isOpen = () => table.view.step === step && !table.sending(...FINAL).length;
  return {
    among,
    chosen: among.find((id) => id === draft(key)),
    isOpen,
    choose(card) {
      if (!isOpen()) return;
      setDraft(key, card);
      if (table.choices("muse.point", "card").includes(card))
        table.act({ type: "muse.point", card });
    },
  };
}

/** @param {Table} table @param {MuseState} state */
function controls(table, state) {
  if (table.sending(...FINAL).length) return sendingButton();
  if (table.offer("muse.choose_muse")) {
    const buttons = table.choices("muse.choose_muse", "player").map((player) => {
      const label =
        player === table.view.you.id
          ? "I will be the Muse"
          : `Choose ${named(table.nameOf(player))}`;
      return button(label, () => table.act({ type: "muse.choose_muse", player }), "primary");
    });
    return html`<div class="buttons">${buttons}</div>`;
  }
  if (table.offer("muse.pick")) {
    const masterpiece = choosing(table, "muse.pick", "masterpiece").chosen;
    const inspiration = choosing(table, "muse.pick", "inspiration").chosen;
    if (!inspiration) return mainButton("Pick an Inspiration", false);
    if (!masterpiece) return mainButton("Pick a picture", false);
    return mainButton("Hand them to the Muse", () =>
      table.act({ type: "muse.pick", masterpiece, inspiration }),
    );
  }
  if (table.offer("muse.choose_inspiration")) {
    const inspiration = choosing(table, "muse.choose_inspiration", "inspiration").chosen;
    if (!inspiration) return mainButton("Pick an Inspiration", false);
    return mainButton("Use this Inspiration", () =>
      table.act({ type: "muse.choose_inspiration", inspiration }),
    );
  }
  if (table.offer("muse.guess")) {
    const card = choosing(table, "muse.guess", "card").chosen;
    if (!card) return mainButton("Pick a picture", false);
    const number = state.table.findIndex(({ id }) => id === card) + 1;
    return mainButton(`Guess picture ${number}`, () => table.act({ type: "muse.guess", card }));
  }
  return table.offer("muse.clue") && clueForm(table, state.inspiration?.form === "performed");
}

/** @param {Table} table @param {boolean} toAct Whether the Inspiration is one to perform. */
function clueForm(table, toAct) {
  const [mayType, mayPerform] = ["text", "performed"].map((form) => table.offer("muse.clue", form));
  const key = `clue@${table.view.step}`;
  const performFirst = toAct && mayPerform && !draft(key).trim();
  function give() {
    const typed = takeTyped(key, { what: "your clue", step: table.view.step });
    table.act({ type: "muse.clue", text: typed.text }, { typed: [typed] });
  }
  function perform() {
    const { step } = table.view;
    const send = () =>
      table.view.step === step && table.act({ type: "muse.clue", performed: true });
    if (!draft(key).trim()) return send();
    confirmFirst(
      "Go on without it",
      `Nobody will see what you typed: “${named(draft(key))}”.`,
      send,
    );
  }
  return html`<form class="stack" @submit=${submit(give)}>
    ${
      mayType &&
      html`<div class="inline">
        ${textField(key, "Your clue", { maxLength: mayType.fields.text?.maxLength, hideLabel: true, placeholder: performFirst ? "Or type it" : "Your clue" })}
        <button class="button ${performFirst ? "" : "primary"}">Give the clue</button>
      </div>`
    }
    ${mayPerform && button("I have said it aloud or acted it", perform, performFirst ? "primary" : "quiet")}
  </form>`;
}
