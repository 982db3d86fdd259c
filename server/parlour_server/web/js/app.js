// Which screen this tab shows: home, the join form of a game session (#CODE), or its table.
/** @import { Closed, DeckSummary, GameInfo, Lobby, SavedSeat, Seat, View } from "./types.js" */
import { Follower } from "./api/follower.js";
import { backOff, Refusal, request } from "./api/http.js";
import { forgetSeat, savedSeats, saveSeat, seatOfTab } from "./api/seats.js";
import { codeIn } from "./links.js";
import { Table } from "./table.js";
import { closeDialog } from "./ui/dialog.js";
import { clearDrafts } from "./ui/drafts.js";
import { redraw } from "./ui/draw.js";
import { complain } from "./ui/toast.js";

const FAREWELLS = {
  removed: "You are no longer at that table.",
  deleted: "The host has closed that table.",
  damaged: "The server can no longer read that table. Please open a new one.",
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
  /** @type {Table | undefined} */
  table: undefined,
  unreachable: false,
};

/** @type {Follower | undefined} */
let follower;

export async function start() {
  [app.games, app.decks] = await Promise.all([read("/v1/games"), read("/v1/decks")]);
  addEventListener("hashchange", route);
  route();
}

/** Take a seat that the server has just given. @param {Seat} seat */
export function sitDown({ view, ...keys }, tv = false) {
  resume({ ...keys, name: view.you.name, tv, savedAt: Date.now() });
}

/** @param {SavedSeat} seat */
export function resume(seat) {
  saveSeat(seat);
  if (app.code !== seat.code) history.pushState(null, "", `#${seat.code}`);
  reset(seat.code);
  const mine = new Follower(seat, {
    onView,
    onMessage: (m) => app.table?.hear(m),
    onConnection,
    onClosed,
  });
  follower = mine;

  /** @param {View} view */
  function onView(view) {
    app.table ??= new Table(seat, view, onClosed);
    app.table.show(view);
  }

  /** @param {boolean} online */
  function onConnection(online) {
    app.unreachable = !online;
    redraw();
  }

  /** @param {Closed["reason"]} reason */
  function onClosed(reason) {
    forgetSeat(seat);
    if (follower === mine) goHome(FAREWELLS[reason] ?? FAREWELLS.expired);
  }
}

async function route() {
  const code = codeIn(location.hash);
  const seat = seatOfTab();
  reset(code);
  if (!code) return;
  if (seat?.code === code) return resume(seat);
  try {
    /** @type {Lobby} */
    const lobby = await read(`/v1/sessions/${code}/lobby`);
    if (app.code === code) app.lobby = lobby;
    redraw();
  } catch (error) {
    const gone = error instanceof Refusal && error.code === "session_not_found";
    if (gone)
      savedSeats()
        .filter((each) => each.code === code)
        .forEach(forgetSeat);
    if (app.code === code)
      goHome(gone ? `No table has the code ${code}. Check it and try again.` : error);
  }
}

/** @param {string} code */
function reset(code) {
  follower?.stop();
  if (app.table) clearDrafts();
  follower = app.table = app.lobby = undefined;
  app.code = code;
  app.unreachable = false;
  closeDialog();
  redraw();
}

/** @param {unknown} why */
function goHome(why) {
  history.replaceState(null, "", location.pathname + location.search);
  reset("");
  complain(why);
}

/**
 * GET a path, and retry until the server answers.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
async function read(path) {
  for (let attempt = 0; ; attempt++) {
    try {
      const reply = await request(path);
      app.unreachable = false;
      return reply;
    } catch (error) {
      if (app.games.length && error instanceof Refusal && error.status < 500) throw error;
      app.unreachable = true;
      redraw();
      await new Promise((resolve) => setTimeout(resolve, backOff(attempt, error)));
    }
  }
}
