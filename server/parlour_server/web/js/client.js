// The way to the server. It keeps seats, and whatever is being sent, across a reload.
import { API } from "../config.js";
import { redraw } from "./ui/draw.js";
import { Client } from "./vendor.js";

/** `failing` is set by a request that is being sent again. Whoever waits for one clears it. */
export const network = { failing: false };

export const client = new Client(API, {
  storage: allowed(() => localStorage),
  tabStorage: allowed(() => sessionStorage),
  retryFor: Infinity,
  onRetry() {
    network.failing = true;
    redraw();
  },
});

/** Where storage is switched off, even naming it throws. @param {() => Storage} storage */
export function allowed(storage) {
  try {
    return storage();
  } catch {
    return undefined;
  }
}
