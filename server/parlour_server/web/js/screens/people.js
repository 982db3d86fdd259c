// Who is at the table, and what can be done about it.
/** @import { Table } from "../table.js" */
/** @import { Person } from "../types.js" */
import { button, checkField, selectField } from "../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { humanize, named } from "../ui/words.js";
import { html, nothing, repeat } from "../vendor.js";

/** @param {Table} table @param {Person} person */
export const nameTag = (table, person) =>
  html`<span class="name-tag">
    <bdi>${person.name}</bdi>
    ${person.id === table.view.you.id && !table.tv ? html`<small>(you)</small>` : nothing}
    ${person.host ? html`<span role="img" aria-label="host" title="Host">${icon("crown")}</span>` : nothing}
  </span>`;

/** @param {Table} table */
export const roster = (table) =>
  html`<section class="roster" tabindex="0" aria-label="At the table">
    <h2 class="label">At the table</h2>
    <ul>
      ${everybody(table).map((person) => html`<li>${summary(table, person)}</li>`)}
    </ul>
  </section>`;

/** @param {Table} table */
export function showPeople(table) {
  const row = (/** @type {Person} */ person) =>
    html`<li>${summary(table, person)} ${powersOver(table, person)}</li>`;
  openDialog({
    title: "Players and table",
    content: () =>
      html`<ul class="people">
          ${repeat(everybody(table), ({ id }) => id, row)}
        </ul>
        ${table.view.you.role === "spectator" ? checkField("This is a shared screen", table.tv, (tv) => table.setTv(tv)) : nothing}
        <div class="buttons">${tableButtons(table)}</div>`,
  });
}

/** @param {Table} table @returns {Person[]} */
const everybody = ({ view }) => [...view.players, ...view.spectators];

/** @param {Table} table @param {Person} person */
function summary(table, person) {
  const { id, role, side, vacant } = person;
  const awaited = table.view.status === "playing" && table.view.waiting_for.includes(id);
  const part = table.view.status === "finished" ? side : (role ?? side);
  return html`<div class="person" data-side=${side ?? nothing}>
    <span role="img" aria-label=${side ?? "no side"}>${icon(side ?? role ?? "other")}</span>
    ${nameTag(table, person)}
    <small>${vacant ? "Has left" : part && humanize(part)}</small>
    ${awaited ? html`<span class="awaited" role="img" aria-label="to move" title="To move">${icon("hourglass")}</span>` : nothing}
  </div>`;
}

/** @param {Table} table @param {Person} person */
function powersOver(table, person) {
  const player = person.id;
  const name = named(person.name);
  const may = (/** @type {Parameters<Table["choices"]>[0]} */ type) =>
    table.choices(type, "player").includes(player);
  const forThem = (/** @type {string} */ verb) =>
    html`${verb}<span class="unseen">: ${name}</span>`;
  const sides = table
    .choices("session.set_side", "side")
    .map((value) => ({ value, label: humanize(value) }));
  const side = person.side ?? person.role ?? "";
  const kick = () => table.act({ type: "session.kick", player });
  return html`<div class="powers">
    ${
      may("session.set_side")
        ? selectField(
            `Side of ${name}`,
            side ? sides : [{ value: "", label: "No side yet" }, ...sides],
            side,
            (side) => table.act({ type: "session.set_side", side, player }),
            true,
          )
        : nothing
    }
    ${may("session.seat") ? button(forThem("Give a seat"), () => table.act({ type: "session.seat", player }), "quiet") : nothing}
    ${may("session.pass_host") ? button(forThem("Make host"), () => table.act({ type: "session.pass_host", player }), "quiet") : nothing}
    ${may("session.kick") ? button(forThem("Remove"), () => confirmFirst("Remove", `${name} will have to leave the table.`, kick), "quiet") : nothing}
  </div>`;
}

/** @param {Table} table */
function tableButtons(table) {
  /** @param {string} verb @param {string} consequence @param {() => unknown} action */
  const grave = (verb, consequence, action) =>
    button(verb, () => confirmFirst(verb, consequence, action));
  const claim = () => table.act({ type: "session.claim_host" }).then(closeDialog);
  return [
    table.offer("session.claim_host") && button("Take over as host", claim),
    table.offer("session.abort") &&
      grave("Stop the game", "Everybody goes back to the lobby.", () =>
        table.act({ type: "session.abort" }),
      ),
    table.offer("session.leave") &&
      grave("Leave the table", "You give up your seat for good.", () =>
        table.act({ type: "session.leave" }),
      ),
    table.view.you.host
      ? grave("Close the table", "It ends for everybody, and its code stops working.", () =>
          table.destroy(),
        )
      : nothing,
  ];
}
