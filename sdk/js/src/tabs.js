// A browser opens at most six HTTP/1.1 connections to a host, for all its tabs together, and a
// stream holds one for good. So only the few visible tabs that were used last may hold one.
import { randomKey } from "./connection.js";

const MOST_HOLDERS = 3;

/** Calls `onChange` when this tab gains or loses its right. @param {() => void} onChange */
export function shareConnections(onChange) {
  if (!globalThis.document || !globalThis.BroadcastChannel) {
    return { mayHold: () => true, stop() {} };
  }
  const me = randomKey();
  const channel = new BroadcastChannel("parlour-connections");
  const listening = new AbortController();
  /** The tabs that have asked since this one did. @type {Set<string>} */
  const newer = new Set();
  let mayHold = !document.hidden;

  function update() {
    const before = mayHold;
    mayHold = !document.hidden && newer.size < MOST_HOLDERS;
    if (mayHold !== before) onChange();
  }

  function ask() {
    newer.clear();
    channel.postMessage({ tab: me, wants: !document.hidden });
    update();
  }

  const giveUp = () => channel.postMessage({ tab: me, wants: false });

  channel.onmessage = ({ data }) => {
    if (data.wants) newer.add(data.tab);
    else newer.delete(data.tab);
    update();
  };
  const { signal } = listening;
  document.addEventListener("visibilitychange", ask, { signal });
  addEventListener("focus", ask, { signal });
  addEventListener("pagehide", giveUp, { signal });
  ask();

  return {
    mayHold: () => mayHold,
    stop() {
      giveUp();
      listening.abort();
      channel.close();
    },
  };
}
