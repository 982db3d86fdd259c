// The code, link and QR code that bring friends to a table.
import { linkTo } from "../links.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { redraw } from "../ui/draw.js";
import { complain } from "../ui/toast.js";
import { encodeQr, html, nothing } from "../vendor.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

let copied = false;
let drawn = { link: "", size: 0, path: "" };

/** @param {string} code */
export const showInvitation = (code) =>
  openDialog({ title: "Invite friends", content: () => invitation(code) });

/** @param {string} code */
export function invitation(code) {
  const link = linkTo(code);
  const share = () => navigator.share({ title: "Parlour", url: link }).catch(() => {});
  return html`<div class="invitation">
    ${qrCode(link)}
    <div>
      <p class="label">Table code</p>
      <p class="big-code">${code}</p>
      <p class="small">Friends can scan this, or type the code.</p>
    </div>
    <a href=${link} target="_blank" rel="noopener">${link}</a>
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
function qrCode(link) {
  if (drawn.link !== link) {
    const { data, size } = encodeQr(link, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    drawn = { link, size, path: squares.join("") };
  }
  return html`<svg
    class="qr"
    viewBox="0 0 ${drawn.size} ${drawn.size}"
    role="img"
    aria-label="QR code of the link"
  >
    <path d=${drawn.path} />
  </svg>`;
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
