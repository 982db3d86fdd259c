// The code, link and QR code that bring friends to a table.
/** @import { Table } from "../table.js" */
import { linkTo } from "../links.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { redraw } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { qrCode } from "../ui/qr.js";
import { complain } from "../ui/toast.js";
import { html, nothing } from "../vendor.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

let copied = false;

/** @param {Table} table */
export const showInvitation = (table) =>
  openDialog({ title: "Invite friends", content: () => invitation(table) });

/** @param {Table} table */
export function invitation(table) {
  const { code, locked, managed } = table.view;
  if (managed)
    return html`<p>Another site or a chat bot runs this table, and gives out its seats.</p>`;
  const link = linkTo(code);
  const share = () => navigator.share({ title: "Parlour", url: link }).catch(() => {});
  return html`<div class="invitation">
    ${qrCode(link, "QR code of the link")}
    <div>
      <p class="label">Table code</p>
      <p class="big-code" translate="no">${code}</p>
      <p class="small">
        ${locked ? html`<b>${icon("lock")} Locked: nobody new can join.</b>` : "Friends can scan this, or type the code."}
      </p>
    </div>
    <a href=${link} target="_blank" rel="noopener" translate="no">${link}</a>
    <div class="buttons" aria-live="polite">
      ${button(copied ? "Copied" : "Copy link", () => copy(link))}
      ${"share" in navigator ? button("Share", share) : nothing}
    </div>
    ${
      LOOPBACK.test(location.hostname)
        ? html`<p class="small">
            This link works only on this computer. For phones, serve with
            <code>--host 0.0.0.0</code> and open this page by the computer’s network address.
          </p>`
        : nothing
    }
  </div>`;
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // A page served over plain HTTP has no navigator.clipboard.
    const shown = [...document.querySelectorAll(".invitation a")].at(-1);
    if (shown) getSelection()?.selectAllChildren(shown);
    if (!document.execCommand("copy")) return complain("Copy the link by hand: it is selected.");
  }
  copied = true;
  redraw();
  setTimeout(() => {
    copied = false;
    redraw();
  }, 2500);
}
