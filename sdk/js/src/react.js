/** @import { Seat } from "../types/index.js" */
import { useCallback, useSyncExternalStore } from "react";

/** @param {Seat | null | undefined} seat */
export function useSeat(seat) {
  const subscribe = useCallback(
    (/** @type {() => void} */ redraw) => seat?.on("change", redraw) ?? (() => {}),
    [seat],
  );
  const read = () => seat?.snapshot;
  return useSyncExternalStore(subscribe, read, read);
}
