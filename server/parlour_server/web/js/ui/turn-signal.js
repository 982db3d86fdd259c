// A chime and a buzz when the game turns to this player, who may be looking elsewhere.
/** @import { Table } from "../table.js" */
import { allowed } from "../client.js";
import { redraw } from "./draw.js";

const OFF_KEY = "parlour:turn-signal-off";
const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.16;
const BUZZ_MS = [90, 60, 90];

let isOn = !allowed(() => localStorage)?.getItem(OFF_KEY);
/** @type {WeakMap<Table, boolean>} */
const wasMyMove = new WeakMap();
/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound and vibration only after a tap, and Safari wants the sound set up in one.
addEventListener("click", prepare);

function prepare() {
  if (!isOn || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export const isSignalOn = () => isOn;

/** The choice holds for this browser, at every table. @param {boolean} on */
export function setSignal(on) {
  isOn = on;
  prepare();
  redraw();
  try {
    localStorage.setItem(OFF_KEY, on ? "" : "yes");
  } catch {}
}

/** Call it on every draw. @param {Table} table @param {boolean} myMove */
export function announceTurn(table, myMove) {
  const isNew = myMove && wasMyMove.get(table) === false;
  wasMyMove.set(table, myMove);
  if (!isNew || !isOn || table.tv || !audio) return;
  navigator.vibrate?.(BUZZ_MS);
  // A suspended context would play it late, at the next tap.
  if (audio.state === "running") chime(audio);
}

/** @param {AudioContext} audio */
function chime(audio) {
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
