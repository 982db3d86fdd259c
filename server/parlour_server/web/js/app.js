// Which screen this tab shows: home, the join form of a game session (#CODE), or its table.
/** @import { DeckSummary, GameInfo, Lobby, SavedSeat, Seat } from "./types.js" */
import { client, network } from "./client.js";
import { hashOf, readLink } from "./links.js";
import { noteOf, Table } from "./table.js";
import { closeDialog } from "./ui/dialog.js";
import { clearDrafts, draft, dropDraft, openDrafts, setDraft } from "./ui/drafts.js";
import { redraw } from "./ui/draw.js";
import { complain } from "./ui/toast.js";
import { giveBack } from "./ui/typed.js";
import { named } from "./ui/words.js";
import { ParlourError } from "./vendor.js";

const START_AGAIN_MS = 4000;
const DOOR_POLL_MS = 3000;
const FAREWELLS = {
  removed: "You are no longer at that table.",
  deleted: "The host has closed that table.",
  damaged: "The server can no longer read that table. Please open a new one.",
  transferred: "Your seat has moved to another device.",
  expired: "That table is no longer open.",
};

export const app = {
  /** @type {GameInfo[]} */
  games: [],
  /** @type {DeckSummary[]} */
  decks: [],
  /** The join code in the address, if there is one. */
  code: "",
  /** @type {Lobby | undefined} */
  lobby: undefined,
  /**
   * Set while the door asks for a seat key, with the member whose name was typed, if one was.
   * @type {{ player?: unknown, hasKey?: boolean } | undefined}
   */
  returning: undefined,
  /** @type {Table | undefined} */
  table: undefined,
};

/** Aborted when the tab moves to another screen. */
let visit = new AbortController();

export async function start() {
  try {
    [app.games, app.decks] = await Promise.all([client.games(), client.decks()]);
  } catch {
    network.failing = true;
    setTimeout(start, START_AGAIN_MS);
    return redraw();
  }
  addEventListener("hashchange", route);
  route();
}

/** @param {Seat} seat */
export function sitDown(seat) {
  goTo(seat.code);
  clearDrafts();
  openDrafts(`${seat.code}/${seat.id}`);
  app.table = new Table(seat);
  const stops = [
    seat.on("change", redraw),
    seat.on("failed", (error, move) => {
      if (seat.closed) return;
      complain(error);
      // After `stale_step`, the newest view may itself be out of date.
      const step = error.code === "stale_step" ? undefined : seat.view.step;
      for (const typed of noteOf(move).typed ?? []) giveBack(typed, step);
    }),
    seat.on("closed", (reason) => {
      clearDrafts();
      goHome(FAREWELLS[reason] ?? FAREWELLS.expired);
    }),
  ];
  visit.signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
}

/** @param {SavedSeat} saved */
export function resume(saved) {
  goTo(saved.code);
  dropDraft("scanned");
  arrive((signal) => client.resume(saved, { signal }));
}

function route() {
  const { code, key } = readLink(location.hash);
  reset(code);
  if (code && key) {
    // The key must not stay in an address that may be shared as an invitation.
    history.replaceState(null, "", hashOf({ code, key: "" }));
    setDraft("seat-key", key);
    setDraft("scanned", code);
  }
  if (code && draft("scanned") === code) {
    app.returning = { hasKey: true };
    return arrive(async () => undefined);
  }
  const isCreating = client.joining && !client.joining.code;
  if (code || isCreating) arrive((signal) => client.restore({ code, signal }));
}

/**
 * Show the table if there is a seat to go back to, and else its door.
 * @param {(signal: AbortSignal) => Promise<Seat | undefined>} findSeat
 */
async function arrive(findSeat) {
  const [{ code }, { signal }] = [app, visit];
  const known = client.savedSeats().filter((each) => each.code === code);
  try {
    const seat = await findSeat(signal).catch((error) => {
      // A join that was refused, for its name say, can be corrected at the door.
      if (signal.aborted || whyClosed(error)) throw error;
      complain(error);
    });
    if (signal.aborted) return;
    if (seat) return sitDown(seat);
    if (code) await waitAtDoor(code, signal);
  } catch (error) {
    if (signal.aborted) return;
    const reason = whyClosed(error);
    if (reason === "expired") for (const seat of known) client.forget(seat);
    const isWrongCode = reason === "expired" && !known.length && !app.lobby;
    if (isWrongCode) goHome(`No table has the code ${named(code)}. Check it and try again.`);
    else goHome(reason ? FAREWELLS[reason] : error);
  }
}

/**
 * Keep the door current until the tab moves on. Without a token there is no stream, so it polls.
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function waitAtDoor(code, signal) {
  while (!signal.aborted) {
    if (!document.hidden || !app.lobby) app.lobby = await client.lobby(code, { signal });
    redraw();
    await new Promise((resolve) => setTimeout(resolve, DOOR_POLL_MS));
  }
}

/** @param {unknown} error */
const whyClosed = (error) => (error instanceof ParlourError ? error.closed : null);

/** @param {string} code */
function goTo(code) {
  if (app.code !== code) history.pushState(null, "", `#${code}`);
  reset(code);
}

/** @param {string} code */
function reset(code) {
  visit.abort();
  visit = new AbortController();
  openDrafts("door");
  app.table = app.lobby = app.returning = undefined;
  app.code = code;
  network.failing = false;
  closeDialog();
  redraw();
}

/** @param {unknown} why */
function goHome(why) {
  history.replaceState(null, "", location.pathname + location.search);
  reset("");
  complain(why);
}
