// Saved seats. A tab remembers its own, so that two tabs can be two players, and the browser
// remembers them all, so that a closed tab can get its seat back. Each server has its own keys.
/** @import { SavedSeat } from "../types.js" */
import { API } from "../../config.js";

const TAB_KEY = `parlour:${API}:tab`;
const SEAT_KEY = `parlour:${API}:seat:`;
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** @returns {SavedSeat | undefined} */
export const seatOfTab = () => attempt(() => JSON.parse(sessionStorage[TAB_KEY]));

/** The newest first. @returns {SavedSeat[]} */
export function savedSeats() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  /** @type {SavedSeat[]} */
  const seats = keys
    .filter((key) => key.startsWith(SEAT_KEY))
    .flatMap((key) => attempt(() => JSON.parse(localStorage[key])) ?? []);
  const isOld = (/** @type {SavedSeat} */ seat) => Date.now() - seat.savedAt > KEPT_MS;
  seats.filter(isOld).forEach(forgetSeat);
  return seats.filter((seat) => !isOld(seat)).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {SavedSeat} seat */
export function saveSeat(seat) {
  const text = JSON.stringify({ ...seat, savedAt: Date.now() });
  attempt(() => sessionStorage.setItem(TAB_KEY, text));
  attempt(() => localStorage.setItem(keyOf(seat), text));
}

/** @param {SavedSeat} seat */
export function forgetSeat(seat) {
  if (seatOfTab()?.token === seat.token) sessionStorage.removeItem(TAB_KEY);
  attempt(() => localStorage.removeItem(keyOf(seat)));
}

/** @param {SavedSeat} seat */
const keyOf = (seat) => SEAT_KEY + seat.stream_token;

/**
 * Storage can be switched off or full, and the game goes on without it.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
