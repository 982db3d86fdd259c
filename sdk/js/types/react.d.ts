import type { Seat, Snapshot } from "./index.js";

/** Follows a seat while the component is mounted, and renders it again at every change. */
export function useSeat(seat: Seat): Snapshot;
export function useSeat(seat: Seat | null | undefined): Snapshot | undefined;
