// The browser's Back closes what lies over the page, such as a dialog, instead of leaving it.
// For that, the history gets one extra entry with the same address, which is used again and again.

/** Each closes its overlay if that is open, and says whether it was. @type {(() => boolean)[]} */
const closers = [];
/** The address of the extra entry, while the browser is on it. */
let extraAt = history.state === "extra" ? location.href : "";

/** @param {() => boolean} close */
export const onBack = (close) => void closers.push(close);

/** Call it when an overlay opens. */
export function catchBack() {
  if (history.state === "extra") return;
  history.replaceState("page", "");
  history.pushState("extra", "");
  extraAt = location.href;
}

addEventListener("popstate", ({ state }) => {
  const caught = state === "page" && extraAt === location.href;
  extraAt = state === "extra" ? location.href : "";
  // If everything was closed in another way, Back should do what it usually does.
  if (caught && !closers.filter((close) => close()).length) history.back();
});
