// Notices for the whole table, such as an empty seat or a claim to be host.
/** @import { Table } from "../table.js" */
import { button } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";

/** @param {Table} table */
export const notices = (table) => html`${fault(table)} ${hostClaim(table)} ${vacancies(table)}`;

/** @param {Table} table */
function fault(table) {
  if (!table.view.fault) return nothing;
  return html`<div class="notice pinned">
    <p role="alert">${table.view.fault.detail}</p>
    ${table.offer("session.abort") && button("Stop the game", () => table.act({ type: "session.abort" }))}
  </div>`;
}

/** @param {Table} table */
function hostClaim(table) {
  const claim = table.view.host_claim;
  if (!claim) return nothing;
  return html`<div class="notice pinned">
    <p role="status">
      ${named(table.nameOf(claim.player))} will become the host, unless the host is still here.
    </p>
    ${countdown(table, claim.deadline)}
    ${table.offer("session.keep_host") && button("I am still here", () => table.act({ type: "session.keep_host" }))}
  </div>`;
}

/** @param {Table} table */
function vacancies(table) {
  const { players, status, you } = table.view;
  if (status !== "playing") return nothing;
  const advice = you.host
    ? "Invite somebody and give them the seat, or stop the game under “Players and table”."
    : "The host can give the seat to a spectator.";
  return players
    .filter((player) => player.vacant)
    .map(
      ({ id: seat, name }) =>
        html`<div class="notice">
          <p role="status">${named(name)} has left. ${advice}</p>
          ${table
            .choices("session.seat", "player")
            .map((player) =>
              button(`Seat ${named(table.nameOf(player))}`, () =>
                table.act({ type: "session.seat", player, seat }),
              ),
            )}
        </div>`,
    );
}
