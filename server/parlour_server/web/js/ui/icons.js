import { html } from "../vendor.js";

/**
 * Outlines on a grid of 24. Each side has a shape, so that colour is not the only way to tell it.
 * @type {Record<string, string>}
 */
const PATHS = {
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v1.5M15 13v1.5",
  chat: "M6 5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z",
  check: "M5 13l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 6 9 12 9 18M16.5 3c0 6-9 12-9 18",
  left: "M15 5l-7 7 7 7",
  lock: "M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.6a6 6 0 0 1 3.5 5.4",
  pointer: "M12 20V5M6 11l6-6 6 6",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1",
  right: "M9 5l7 7-7 7",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  tv: "M3 5h18v12H3zM8 21h8",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5M10.5 8v5",

  red: "M12 21C5 15.5 3 12.5 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.5-2 6.5-9 12z",
  green: "M9 21l1.8-5.5a4 4 0 1 1-2.2-6.3 4 4 0 1 1 6.8 0 4 4 0 1 1-2.2 6.3L15 21z",
  blue: "M12 2.5l8 9.5-8 9.5L4 12z",
  guide: "M8 4a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 11.8L20 20.5M17 17.5l2.5-2.5M14.5 15l2-2",
  seekers: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  spectator: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  other: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z",
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name] ?? PATHS.other} />
  </svg>`;
