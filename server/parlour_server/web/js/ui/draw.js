// The whole page is one function of the state. Whatever changes the state calls redraw().
import { render } from "../vendor.js";
import { guardFinger } from "./finger.js";
import { fit } from "./fit.js";

/** @type {() => unknown} */
let page = () => null;
let scheduled = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {() => unknown} template */
export function mount(template) {
  page = template;
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  redraw();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(draw);
}

/** For a template that needs its elements to exist. @param {() => void} work */
export const afterDraw = (work) => void afterwards.push(work);

function draw() {
  scheduled = false;
  const focused = document.activeElement;
  const place = placeOnShow();
  render(page(), document.body);
  if (placeOnShow() !== place) scrollTo(0, 0);
  // If the focused control was removed, focus the headline, for keyboards and screen readers.
  if (focused && !focused.isConnected) document.querySelector("h1")?.focus({ preventScroll: true });
  for (const work of afterwards.splice(0)) work();
  fit();
  guardFinger();
}

const placeOnShow = () => document.querySelector("main")?.dataset.place;
