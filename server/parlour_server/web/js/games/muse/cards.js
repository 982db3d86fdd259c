// Muse's cards: pictures that zoom and can be pointed at, and Inspirations.
/** @import { Table } from "../../table.js" */
/** @import { Clue, Inspiration, MuseState, Picture } from "../../types.js" */
import { button, iconButton } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { redraw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { named, upTo } from "../../ui/words.js";
import { html, nothing, repeat } from "../../vendor.js";

/**
 * @typedef {object} Choosing
 * @property {string[]} among
 * @property {string | undefined} chosen
 * @property {() => boolean} isOpen An enlarged picture can stay on show after its choice has passed.
 * @property {(id: string) => void} choose
 */

/** Width over height, by URL, for the pictures that have loaded. @type {Map<string, number>} */
const shapes = new Map();
const CARD_SHAPE = 7 / 12;
const WIDEST_SHAPE = 2;

const shapeOf = (/** @type {Picture} */ { image }) => shapes.get(image) ?? CARD_SHAPE;

/** For the `style` of what frames it. @param {Picture} picture */
export const shapeStyle = (picture) => `--shape: ${shapeOf(picture)}`;

/** @param {Picture} picture */
export function pictureImage(picture) {
  function measure(/** @type {Event} */ { target: image }) {
    if (!(image instanceof HTMLImageElement)) return;
    const shape = Math.min(image.naturalWidth / image.naturalHeight, WIDEST_SHAPE);
    // What is about as narrow as a card, or narrower, keeps a card's frame.
    if (!(shape > CARD_SHAPE + 0.01) || shape === shapeOf(picture)) return;
    shapes.set(picture.image, shape);
    redraw();
  }
  return html`<img
    src=${picture.image}
    alt=${picture.description}
    .style=${shapeStyle(picture)}
    @load=${measure}
  />`;
}

/**
 * @param {Picture[]} pictures
 * @param {{ choosing?: Choosing, tags?: (id: string) => unknown }} [extras]
 */
export function gallery(pictures, { choosing, tags } = {}) {
  const several = pictures.length > 1;
  /** @param {Picture} picture @param {number} index */
  function card(picture, index) {
    const { id } = picture;
    const enlarge = () => zoom(pictures, index, choosing);
    const choosable = choosing?.among.includes(id);
    const chosen = choosing?.chosen === id;
    return html`<li class="picture" .style=${shapeStyle(picture)}>
      <button
        class="frame"
        aria-pressed=${choosable ? chosen : nothing}
        @click=${() => (choosable ? choosing?.choose(id) : enlarge())}
      >
        ${several ? html`<span class="number">${index + 1}${chosen ? icon("check") : nothing}</span>` : nothing}
        ${pictureImage(picture)}
      </button>
      ${iconButton("zoom", `Enlarge picture ${index + 1}`, enlarge)} ${tags?.(id)}
    </li>`;
  }
  const mostlyWide = pictures.filter((each) => shapeOf(each) > 1).length * 2 >= pictures.length;
  return html`<ul class="gallery ${several ? (mostlyWide ? "wide" : "") : "single"}">
    ${repeat(pictures, ({ id }) => id, card)}
  </ul>`;
}

/** @param {number} count */
export const faceDown = (count) =>
  html`<div class="fan" aria-hidden="true">
    ${upTo(count).map(() => html`<img src="images/card-back.svg" alt="" />`)}
  </div>`;

/** @param {Table} table @param {MuseState} state @param {string} card */
export function pointers(table, state, card) {
  const names = state.pointers
    .filter((each) => each.card === card)
    .map(({ player }) => table.nameOf(player));
  return html`<span class="tags">
    ${names.map((name) => html`<span class="tag">${icon("pointer")}<bdi translate="no">${name}</bdi><span class="unseen"> points at this</span></span>`)}
  </span>`;
}

/** @param {Inspiration[]} cards @param {Choosing} choosing @param {(id: string) => unknown} tags */
export const inspirationChoice = (cards, { chosen, choose }, tags) =>
  html`<ul class="inspirations">
    ${cards.map(
      (card) =>
        html`<li>
          <button
            class="inspiration"
            aria-pressed=${chosen === card.id}
            @click=${() => choose(card.id)}
          >
            <span class="label"
              >${kindOf(card)} ${chosen === card.id ? icon("check") : nothing}</span
            >
            <bdi translate="no">${card.text}</bdi>
          </button>
          ${tags(card.id)}
        </li>`,
    )}
  </ul>`;

/**
 * The Inspiration and, once it is given, the clue.
 * @param {Inspiration} card
 * @param {Clue | null} clue
 */
export const clueCard = (card, clue) =>
  html`<div class="inspiration ${clue ? "answered" : ""}">
    <span class="label">${kindOf(card)}</span>
    <bdi translate="no">${card.text}</bdi>
    ${clue ? html`<strong class="clue">${clueText(clue)}</strong>` : nothing}
    ${!clue && card.example ? html`<small>For example: <bdi translate="no">${card.example}</bdi></small>` : nothing}
  </div>`;

/** @param {Clue} clue */
export const clueText = ({ text, performed }) =>
  text !== null ? `“${named(text)}”` : performed ? "Said aloud or acted" : "No clue";

/** @param {Inspiration} card */
const kindOf = ({ form }) => (form === "performed" ? "Inspiration to act" : "Inspiration");

/** @param {Picture[]} pictures @param {number} index @param {Choosing} [choosing] */
function zoom(pictures, index, choosing) {
  const turn = (/** @type {number} */ by) => {
    index = (index + by + pictures.length) % pictures.length;
    redraw();
  };
  function content() {
    const picture = pictures[index];
    if (!picture) return nothing;
    const choose = () => {
      choosing?.choose(picture.id);
      closeDialog();
    };
    return html`${pictureImage(picture)}
    ${
      pictures.length > 1
        ? html`<div class="buttons" aria-live="polite">
            ${iconButton("left", "Previous picture", () => turn(-1))}
            ${choosing?.isOpen() && choosing.among.includes(picture.id) ? button(`Choose picture ${index + 1}`, choose, "primary") : html`<span>${index + 1} of ${pictures.length}</span>`}
            ${iconButton("right", "Next picture", () => turn(1))}
          </div>`
        : nothing
    }`;
  }
  openDialog({ title: "A closer look", kind: "zoom", content });
}
