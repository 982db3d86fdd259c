// Playing alone: choose a game and a role, and bots take the other seats.
/** @import { Seat, SoloRole } from "../types.js" */
import { client } from "../client.js";
import { gamesOnOffer, notesOn } from "../games/index.js";
import { withApiKey } from "../ui/api-key.js";
import { button, textField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { draft } from "../ui/drafts.js";
import { complain } from "../ui/toast.js";
import { html, nothing } from "../vendor.js";

const NAME = "Guest";

/**
 * @param {(getSeat: () => Promise<Seat | undefined>) => unknown} enter
 * @param {number} maxLength Of a name.
 */
export function showSolo(enter, maxLength) {
  /** @param {string} game @param {SoloRole} role */
  const choice = (game, role) =>
    button(html`<strong>${role.name}</strong> <small>${role.about}</small>`, () => {
      closeDialog();
      enter(() => openTable(game, role));
    });
  const section = (/** @type {{ id: string, name: string }} */ { id, name }) =>
    html`<section class="roles" aria-label=${name}>
      <h3>${name}</h3>
      <p class="small">${notesOn(id).tagline}</p>
      ${notesOn(id).soloRoles?.map((role) => choice(id, role))}
    </section>`;
  openDialog({
    title: "Choose your part",
    content: () =>
      html`${textField("name", "Your name", { maxLength, optional: true, placeholder: NAME })}
      ${gamesOnOffer().map((game) => (notesOn(game.id).soloRoles ? section(game) : nothing))}`,
  });
}

/** @param {string} game @param {SoloRole} role */
async function openTable(game, role) {
  const { side, age } = role;
  const options = { ...notesOn(game).initialOptions, ...role.options };
  const name = draft("name").trim() || NAME;
  const seat = await withApiKey(() => client.create({ game, name, side, age, options }));
  // If a later step fails, the player still gets the lobby, and can go on from there.
  if (seat) await begin(seat, role).catch(complain);
  return seat;
}

/** @param {Seat} seat @param {SoloRole} role */
async function begin(seat, { bots, opening }) {
  for (const side of bots) await seat.act({ type: "session.add_bot", side });
  const view = await seat.act({ type: "session.start" });
  if (opening) await seat.act(opening(view));
}
