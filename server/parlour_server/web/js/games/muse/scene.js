// Muse's board and controls. The board is drawn from the view, and each control from an offer.
/** @import { Table } from "../../table.js" */
/** @import { Action, MuseOptions, MuseState, Scene } from "../../types.js" */
/** @import { Choosing } from "./cards.js" */
import { button, mainButton, submit, textField } from "../../ui/controls.js";
import { draft, sendDraft, setDraft } from "../../ui/drafts.js";
import { icon } from "../../ui/icons.js";
import { named } from "../../ui/words.js";
import { html, nothing } from "../../vendor.js";
import { clueCard, clueText, faceDown, gallery, inspirationChoice, pointers } from "./cards.js";
import { prompt } from "./prompt.js";
import { currentReveal, earlierTurns, revealScene } from "./reveal.js";
import { scores } from "./scores.js";

/** @param {Table} table @param {MuseState} state @param {MuseOptions} options @returns {Scene} */
export function museScene(table, state, options) {
  const reveal = currentReveal(table, state);
  const secret = reveal?.suspense ? reveal.turn.answer : undefined;
  const scene = reveal
    ? revealScene(table, state, reveal.turn)
    : {
        ...prompt(table, state),
        spoken: [state.inspiration?.text, state.clue && clueText(state.clue)].join(" "),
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
  const card = inspiration && clueCard(inspiration, clue);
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
  const key = `${field}@${table.view.step}`;
  const among = table.choices(type, field);
  return {
    among,
    chosen: among.find((id) => id === draft(key)),
    choose(card) {
      setDraft(key, card);
      if (table.choices("muse.point", "card").includes(card))
        table.act({ type: "muse.point", card });
    },
  };
}

/** @param {Table} table @param {MuseState} state */
function controls(table, state) {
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
  return table.offer("muse.clue") && clueForm(table);
}

/** @param {Table} table */
function clueForm(table) {
  const typed = table.offer("muse.clue", "text");
  const key = `clue@${table.view.step}`;
  const give = () => sendDraft(key, (text) => table.act({ type: "muse.clue", text }));
  const perform = () => table.act({ type: "muse.clue", performed: true });
  return html`<form class="stack" @submit=${submit(give)}>
    ${
      typed &&
      html`<div class="inline">
        ${textField(key, "Your clue", { maxLength: typed.fields.text?.maxLength, hideLabel: true, placeholder: "Your clue" })}
        <button class="button primary">Give the clue</button>
      </div>`
    }
    ${table.offer("muse.clue", "performed") && button("I have said it aloud or acted it", perform, "quiet")}
  </form>`;
}
