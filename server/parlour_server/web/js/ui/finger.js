// A second tap must not make a second move. A button that appears where a finger has just been
// takes no taps for a moment.

/** How long after a tap another may follow, and so how long such a button waits. */
const SECOND_TAP_MS = 1000;
/** A second tap seldom lands just where the first did. */
const FINGER_PX = 16;

/** `known` has the label of each button that was there, or has already been made to wait. */
let tap = { x: 0, y: 0, at: -Infinity, known: new Map() };

addEventListener(
  "pointerup",
  ({ clientX: x, clientY: y }) => {
    const known = new Map(buttons().map((button) => [button, button.textContent]));
    tap = { x, y, at: performance.now(), known };
  },
  { capture: true },
);

/** Call it whenever the page has changed. */
export function guardFinger() {
  if (performance.now() - tap.at > SECOND_TAP_MS) return;
  for (const button of buttons()) {
    if (tap.known.get(button) === button.textContent || !isUnderFinger(button)) continue;
    tap.known.set(button, button.textContent);
    // An animation, as it ends by itself and leaves nothing on the element.
    button.animate({ pointerEvents: ["none", "none"], opacity: [0.45, 1] }, SECOND_TAP_MS);
  }
}

/** Those that can be pressed: an open dialog covers the rest. */
const buttons = () => [
  ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
    '.button:not([aria-disabled="true"])',
  ),
];

/** @param {Element} button */
function isUnderFinger(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom) < FINGER_PX;
}
