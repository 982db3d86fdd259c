import type { Api, Games, Seat, Snapshot } from "./index.js";

/** Follows a seat while the component is mounted, and renders it again at every change. */
export function useSeat<A extends Games = Api>(seat: Seat<A>): Snapshot<A>;
export function useSeat<A extends Games = Api>(
  seat: Seat<A> | null | undefined,
): Snapshot<A> | undefined;
