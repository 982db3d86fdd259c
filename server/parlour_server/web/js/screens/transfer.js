// Moving a seat to another device: the table shows a key, and the new device's door takes it.
/** @import { Table } from "../table.js" */
/** @import { Lobby, Person } from "../types.js" */
import { app } from "../app.js";
import { linkTo } from "../links.js";
import { button, submit, textField } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { openDialog } from "../ui/dialog.js";
import { draft, dropDraft } from "../ui/drafts.js";
import { qrCode } from "../ui/qr.js";
import { complain } from "../ui/toast.js";
import { named } from "../ui/words.js";
import { html, nothing } from "../vendor.js";

/** A second key would cancel the first, so a double tap must not ask for one. */
let asking = false;

/** @param {Table} table @param {Person} person */
export async function showTransfer(table, person) {
  if (asking) return;
  asking = true;
  const transfer = await table.seat.transfer(person.id).catch(complain);
  asking = false;
  if (!transfer || app.table !== table) return;
  const { key, expires_at } = transfer;
  const { code, you } = table.view;
  const mine = person.id === you.id;
  const name = named(person.name);
  const content = () =>
    html`<div class="invitation">
      ${qrCode(linkTo(code, key), "QR code that moves the seat")}
      <div>
        <p class="label">Seat key</p>
        <p class="big-code" translate="no">${key.slice(0, 4)}-${key.slice(4)}</p>
        <p class="small">It works once. ${countdown(table, expires_at)}</p>
      </div>
      <p>
        Scan this with the new device. Or go to table <b>${named(code)}</b> there, choose “I already
        have a seat”, and type the key.
      </p>
      <p class="small">
        Whoever uses it plays as ${mine ? "you" : name}, and sees that seat’s secrets.
      </p>
    </div>`;
  openDialog({
    title: mine ? "Move your seat" : `Move the seat of ${name}`,
    // The host's dialog closes by itself once the player is back.
    content: () => (!mine && table.seat.online?.includes(person.id) ? nothing : content()),
  });
}

/**
 * The door's form for somebody who is already a member.
 * @param {Lobby} lobby
 * @param {(key: string) => unknown} reclaim
 */
export function reclaimForm(lobby, reclaim) {
  const member = [...lobby.players, ...lobby.spectators].find(
    ({ id }) => id === app.returning?.player,
  );
  return html`<form
    class="paper stack"
    aria-labelledby="reclaim"
    @submit=${submit(() => reclaim(draft("seat-key").normalize("NFKC")))}
  >
    <h2 id="reclaim">${member ? `Is that you, ${named(member.name)}?` : "Move your seat here"}</h2>
    ${member ? html`<p role="alert">Somebody here has this name. If it is you, move your seat here.</p>` : nothing}
    ${app.returning?.hasKey ? html`<p>Your other device will give it up.</p>` : waysBack(lobby, member)}
    <div class="inline code-entry">
      ${textField("seat-key", "Seat key", { maxLength: 20 })}
      <button class="button primary">Take my seat</button>
    </div>
    ${button(member ? "That is somebody else" : "I am new here", backToJoining, "quiet")}
  </form>`;
}

function backToJoining() {
  app.returning = undefined;
  dropDraft("scanned");
}

/** @param {Lobby} lobby @param {Person | undefined} member Unknown if no name was typed. */
function waysBack({ players, spectators, locked }, member) {
  /** @type {Person[]} */
  const everybody = [...players, ...spectators];
  const people = everybody.filter(({ bot, screen, vacant }) => !bot && !screen && !vacant);
  const host = people.find((person) => person.host);
  // Players come first, as a spectator may take over only if no player can.
  const heir = people.find((person) => !person.host && !person.muted);
  const mayBeGuest = member ? member !== host : people.length > 1;
  const mayBeHost = !member || member === host;
  const hostName = named(host?.name);
  return html`<p>
      On your old device, open <b>Players and table</b> and choose <b>Move my seat</b>. Then scan
      the QR code, or type its key here.
    </p>
    ${
      host && mayBeGuest
        ? html`<p>
            Is it dead? Ask ${hostName}, the host, to choose <b>Move seat</b> beside your name, once
            you show as offline.
          </p>`
        : nothing
    }
    ${host && mayBeHost ? html`<p>${mayBeGuest ? `Are you ${hostName}?` : "Is it dead?"} ${hostsWayBack(heir, locked)}</p>` : nothing}`;
}

/** @param {Person | undefined} heir Who can take over as host. @param {boolean} locked */
function hostsWayBack(heir, locked) {
  if (heir)
    return html`Ask ${named(heir.name)} to <b>Take over as host</b>, and then to choose
      <b>Move seat</b> beside your name.`;
  if (locked)
    return html`The table is locked, and nobody else can unlock it. Charge that device, or
      <a href="#">open a new table</a>.`;
  return html`Join under another name, and choose <b>Take over as host</b> in
    <b>Players and table</b>. A minute later you can <b>Remove</b> your old name, and take its seat.
    ${button("Join under another name", backToJoining, "quiet")}`;
}
