import { encodeQr, html } from "../vendor.js";

/** Encoding is too slow to repeat for every redraw. @type {Map<string, { size: number, path: string }>} */
const drawn = new Map();

/** @param {string} link @param {string} label */
export function qrCode(link, label) {
  const code = drawn.get(link) ?? draw(link);
  drawn.set(link, code);
  return html`<svg
    class="qr"
    viewBox="0 0 ${code.size} ${code.size}"
    role="img"
    aria-label=${label}
  >
    <path d=${code.path} />
  </svg>`;
}

/** @param {string} link */
function draw(link) {
  const { data, size } = encodeQr(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}
