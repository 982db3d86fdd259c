// Who is at the table, and what can be done about it.
/** @import { Table } from "../table.js" */
/** @import { Person } from "../types.js" */
import { button, checkField, selectField, submit, textField } from "../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../ui/dialog.js";
import { draft, dropDraft, hasDraft, setDraft } from "../ui/drafts.js";
import { icon } from "../ui/icons.js";
import { isSignalOn, setSignal } from "../ui/turn-signal.js";
import { humanize, named } from "../ui/words.js";
import { html, nothing, repeat } from "../vendor.js";
import { showTransfer } from "./transfer.js";

/** @param {Table} table @param {Person} person */
export const nameTag = (table, person) =>
  html`<span class="name-tag ${table.isOffline(person) ? "away" : ""}">
    <bdi translate="no">${person.name}</bdi>
    ${person.id === table.view.you.id && !table.tv ? html`<small>(you)</small>` : nothing}
    ${person.host ? html`<span role="img" aria-label="host" title="Host">${icon("crown")}</span>` : nothing}
    ${person.bot ? html`<span role="img" aria-label="bot" title="Bot">${icon("bot")}</span>` : nothing}
    ${table.isOffline(person) ? html`<small class="state-tag">offline</small>` : nothing}
    ${person.muted ? html`<small class="state-tag">muted</small>` : nothing}
  </span>`;

/** @param {Table} table */
export const roster = (table) =>
  html`<section class="roster" tabindex="0" aria-label="At the table">
    <h2 class="label">At the table</h2>
    <ul>
      ${table.members.map((person) => html`<li>${summary(table, person)}</li>`)}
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
          ${repeat(table.members, ({ id }) => id, row)}
        </ul>
        ${table.offer("session.lock") && checkField("Lock the table, so that nobody new can join", table.view.locked, (locked) => table.act({ type: "session.lock", locked }))}
        ${table.view.you.role === "spectator" && !table.view.you.screen ? checkField("This is a shared screen", table.tv, (tv) => table.setTv(tv)) : nothing}
        ${table.tv ? nothing : checkField("Sound and vibration on my turn", isSignalOn(), setSignal)}
        <div class="buttons">${tableButtons(table)}</div>`,
  });
}

/** @param {Table} table @param {Person} person */
export function askToRemove(table, { id: player, name, bot, screen }) {
  const key = "remove-messages";
  dropDraft(key);
  const remove = () => table.act({ type: "session.kick", player, remove_messages: hasDraft(key) });
  const toggle = (/** @type {boolean} */ on) => (on ? setDraft(key, "yes") : dropDraft(key));
  confirmFirst("Remove", `${named(name)} will have to leave the table.`, remove, () =>
    bot || screen ? nothing : checkField("Delete their messages too", hasDraft(key), toggle),
  );
}

/** @param {Table} table */
export const askToStop = (table) =>
  confirmFirst("Stop the game", "Everybody goes back to the lobby.", () =>
    table.act({ type: "session.abort" }),
  );

/** @param {Table} table @param {Person} person */
function summary(table, person) {
  const { id, role, screen, side, vacant } = person;
  const awaited = table.view.status === "playing" && table.view.waiting_for.includes(id);
  const part = table.view.status === "finished" ? side : (role ?? side);
  return html`<div class="person" data-side=${side ?? nothing}>
    <span role="img" aria-label=${side ?? "no side"}
      >${icon(screen ? "tv" : (side ?? role ?? "other"))}</span
    >
    ${nameTag(table, person)}
    <small>${vacant ? "Has left" : screen ? "Screen" : part && humanize(part)}</small>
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
  const mine = player === table.view.you.id && !table.tv;
  const { managed } = table.view;
  const mayTransfer = !managed && may("session.kick") && table.isOffline(person) && !person.screen;
  const mute = () => table.act({ type: "session.mute", player, muted: !person.muted });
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
    ${mine && table.offer("session.rename") ? button("Change my name", () => showRename(table), "quiet") : nothing}
    ${mine && !managed ? button("Move my seat", () => showTransfer(table, person), "quiet") : nothing}
    ${mayTransfer ? button(forThem("Move seat"), () => showTransfer(table, person), "quiet") : nothing}
    ${may("session.seat") ? button(forThem("Give a seat"), () => table.act({ type: "session.seat", player }), "quiet") : nothing}
    ${may("session.pass_host") ? button(forThem("Make host"), () => table.act({ type: "session.pass_host", player }), "quiet") : nothing}
    ${may("session.mute") && !person.screen && !person.bot ? button(forThem(person.muted ? "Unmute" : "Mute"), mute, "quiet") : nothing}
    ${may("session.kick") ? button(forThem("Remove"), () => askToRemove(table, person), "quiet") : nothing}
  </div>`;
}

/** @param {Table} table */
function showRename(table) {
  const maxLength = table.offer("session.rename")?.fields.name?.maxLength;
  async function rename() {
    if (await table.act({ type: "session.rename", name: draft("name").trim() })) showPeople(table);
  }
  setDraft("name", table.view.you.name);
  openDialog({
    title: "Change your name",
    content: () =>
      html`<form class="inline" @submit=${submit(rename)}>
        ${textField("name", "Your name", { maxLength })}
        <button class="button primary">Save</button>
      </form>`,
  });
}

/** @param {Table} table */
function tableButtons(table) {
  /** @param {string} verb @param {string} consequence @param {() => unknown} action */
  const grave = (verb, consequence, action) =>
    button(verb, () => confirmFirst(verb, consequence, action));
  const claim = () => table.act({ type: "session.claim_host" }).then(closeDialog);
  return [
    table.offer("session.claim_host") && button("Take over as host", claim),
    table.offer("session.abort") && button("Stop the game", () => askToStop(table)),
    table.offer("session.leave") &&
      grave(
        "Leave the table",
        table.tv ? "This screen stops showing the game." : "You give up your seat for good.",
        () => table.act({ type: "session.leave" }),
      ),
    table.view.you.host && !table.view.managed
      ? grave("Close the table", "It ends for everybody, and its code stops working.", () =>
          table.destroy(),
        )
      : nothing,
  ];
}
