// Notices for the whole table, such as an empty seat or a claim to be host.
/** @import { Table } from "../table.js" */
/** @import { Person } from "../types.js" */
import { button } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { shownDialog } from "../ui/dialog.js";
import { listed, named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";
import { isChatOpen } from "./chat.js";
import { showInvitation } from "./invitation.js";
import { askToRemove, askToStop } from "./people.js";
import { showTransfer } from "./transfer.js";

/** @param {Table} table */
export const notices = (table) =>
  html`${fault(table)} ${shownDialog() || isChatOpen() ? nothing : hostClaim(table)}
  ${failingBots(table)} ${vacancies(table)} ${absence(table)}`;

/** @param {Table} table */
function fault(table) {
  if (!table.view.fault) return nothing;
  return html`<div class="notice pinned">
    <p role="alert">${table.view.fault.detail}</p>
    ${table.offer("session.abort") && button("Stop the game", () => table.act({ type: "session.abort" }))}
  </div>`;
}

/** It runs out, so an open dialog or chat, which covers the page, shows it instead. @param {Table} table */
export function hostClaim(table) {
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

/** The bots that the game waits for, and that have failed in this step and not moved since. @param {Table} table */
function failingBots(table) {
  const { players, step, waiting_for, you } = table.view;
  const isFailing = (/** @type {Person} */ { id }) => {
    const last = table.seat.history.findLast((entry) =>
      entry.type === "session.bot_failed" ? entry.member === id : entry.player === id,
    );
    return last?.type === "session.bot_failed" && last.step === step;
  };
  const bots = players.filter(
    (each) => each.bot && waiting_for.includes(each.id) && isFailing(each),
  );
  if (!bots.length) return nothing;
  const who = you.host && !table.tv ? "You" : "The host";
  return html`<div class="notice">
    <p role="status">
      ${listed(bots.map(({ name }) => named(name)))} could not move, and will keep trying. ${who}
      can remove a bot and give its seat to somebody else.
    </p>
    ${table.offer("session.kick") && bots.map((bot) => button(`Remove ${named(bot.name)}`, () => askToRemove(table, bot)))}
  </div>`;
}

/** @param {Table} table */
function vacancies(table) {
  const { code, players, spectators, status, waiting_for_seat, you } = table.view;
  const empty = players.filter((player) => player.vacant);
  if (status !== "playing" || !empty.length) return nothing;
  // While the game can go on, only those who can fill the seat need to be told how.
  const advised = waiting_for_seat || you.host || (you.role === "spectator" && !table.tv);
  const names = listed(empty.map(({ name }) => named(name)));
  const forBots = table.choices("session.add_bot", "seat");
  const ways = `${forBots.length ? "a bot, " : ""}a spectator, or a friend who joins with the code ${named(code)}`;
  const advice = you.host
    ? `Give the seat to ${ways}.`
    : table.host
      ? `${named(table.host.name)}, the host, can give the seat to ${ways}.`
      : `Whoever joins with the code ${named(code)} will be the host.`;
  const candidates = table.choices("session.seat", "player");
  const fillers = (/** @type {Person} */ { id: seat, name }) => {
    const where = empty.length > 1 ? ` in place of ${named(name)}` : "";
    const people = spectators
      .filter(({ id }) => candidates.includes(id))
      .map((person) =>
        button(
          `Seat ${named(person.name)}${table.isOffline(person) ? " (offline)" : ""}${where}`,
          () => table.act({ type: "session.seat", player: person.id, seat }),
        ),
      );
    const addBot = () => table.act({ type: "session.add_bot", seat });
    return [people, forBots.includes(seat) ? button(`Seat a bot${where}`, addBot) : nothing];
  };
  return html`<div class="notice">
    <p role="status">
      ${names} ${empty.length > 1 ? "have" : "has"} left. ${advised ? advice : ""}
    </p>
    ${empty.map(fillers)}
    ${
      waiting_for_seat && table.offer("session.abort")
        ? [
            button("Invite", () => showInvitation(table)),
            button("Stop the game", () => askToStop(table)),
          ]
        : nothing
    }
  </div>`;
}

/** Shown when everybody who could move the table on is offline. @param {Table} table */
function absence(table) {
  const { host_claim, managed, status, waiting_for, you } = table.view;
  const { host } = table;
  const awaited = table.members.filter((person) =>
    status === "finished" ? person.host : waiting_for.includes(person.id),
  );
  const [first] = awaited;
  if (!first || host_claim || !awaited.every((person) => table.isOffline(person))) return nothing;
  const names = listed(awaited.map(({ name }) => named(name)));
  const advice = you.host
    ? "If their device has died, move their seat to another."
    : host && !table.isOffline(host)
      ? `If their device has died, ${named(host.name)}, the host, can move their seat to another.`
      : "A player can take over as host.";
  const mayClaim = host && table.isOffline(host) && table.offer("session.claim_host");
  return html`<div class="notice">
    <p role="status">
      ${names} ${awaited.length > 1 ? "are" : "is"} offline. ${managed ? nothing : advice}
    </p>
    ${mayClaim ? button("Take over as host", () => table.act({ type: "session.claim_host" })) : nothing}
    ${
      table.offer("session.kick") && [
        managed
          ? nothing
          : button(`Move the seat of ${named(first.name)}`, () => showTransfer(table, first)),
        button(`Remove ${named(first.name)}`, () => askToRemove(table, first)),
      ]
    }
  </div>`;
}
