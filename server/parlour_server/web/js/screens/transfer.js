// Moving a seat to another device: the table shows a key, and the new device's door takes it.
/** @import { Table } from "../table.js" */
/** @import { Lobby, Person } from "../types.js" */
import { app } from "../app.js";
import { linkTo } from "../links.js";
import { button, submit, textField } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { openDialog } from "../ui/dialog.js";
import { draft } from "../ui/drafts.js";
import { redraw } from "../ui/draw.js";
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
        <p class="big-code">${key.slice(0, 4)}-${key.slice(4)}</p>
        <p class="small">It works once. ${countdown(table, expires_at)}</p>
      </div>
      <p>
        Scan this with the new device. Or go to table <b>${code}</b> there, choose “I already have a
        seat”, and type the key.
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
export function reclaimForm({ players, spectators }, reclaim) {
  const everybody = [...players, ...spectators];
  const member = everybody.find(({ id }) => id === app.returning?.player);
  const host = everybody.find((person) => person.host);
  function giveUp() {
    app.returning = undefined;
    redraw();
  }
  return html`<form
    class="paper stack"
    aria-labelledby="reclaim"
    @submit=${submit(() => reclaim(draft("seat-key").normalize("NFKC")))}
  >
    <h2 id="reclaim">${member ? `Is that you, ${named(member.name)}?` : "Move your seat here"}</h2>
    ${member ? html`<p role="alert">Somebody here has this name. If it is you, move your seat here.</p>` : nothing}
    ${app.returning?.hasKey ? html`<p>Your other device will give it up.</p>` : whereToGetKey(member, host)}
    <div class="inline code-entry">
      ${textField("seat-key", "Seat key", { maxLength: 20 })}
      <button class="button primary">Take my seat</button>
    </div>
    ${button(member ? "That is somebody else" : "I am new here", giveUp, "quiet")}
  </form>`;
}

/** @param {Person | undefined} member @param {Person | undefined} host */
function whereToGetKey(member, host) {
  const helper =
    host && host !== member
      ? html`Ask ${named(host.name)}, the host, to choose <b>Move seat</b>`
      : html`Ask a player to <b>Take over as host</b>, and then to choose <b>Move seat</b>`;
  return html`<ol class="steps">
    <li>
      <span
        >On your old device, open <b>Players and table</b> and choose <b>Move my seat</b>. Is it
        dead? ${helper} beside your name, once you show as offline.</span
      >
    </li>
    <li>Scan the QR code that appears, or type its key here.</li>
  </ol>`;
}
