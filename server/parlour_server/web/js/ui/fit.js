// Makes type smaller where CSS cannot tell how much room a text needs.

/** Large type in a narrow place, where a long word would otherwise be split. */
const HEADINGS = ".word, .clue, .inspiration > bdi, .prompt h1";
const STEP = 0.95;

/** Call it whenever the page, its size or its fonts have changed. */
export function fit() {
  // Everything is measured in rem, so the root's type size scales a whole shared screen.
  const tv = document.querySelector(".tv");
  const tooTall = () => tv instanceof HTMLElement && tv.offsetHeight > innerHeight;
  shrink(document.documentElement, tooTall, 0.3);

  for (const heading of document.querySelectorAll(HEADINGS)) {
    if (!(heading instanceof HTMLElement)) continue;
    heading.style.overflowWrap = "normal";
    const tooWide = () => heading.scrollWidth > heading.clientWidth;
    shrink(heading, tooWide, 0.5);
    if (tooWide()) heading.style.overflowWrap = "anywhere";
  }
}

/**
 * @param {HTMLElement} element
 * @param {() => boolean} tooLarge
 * @param {number} least The smallest share of its usual size that the type may have.
 */
function shrink(element, tooLarge, least) {
  element.style.fontSize = "";
  const usual = parseFloat(getComputedStyle(element).fontSize);
  for (let share = STEP; share >= least && tooLarge(); share *= STEP)
    element.style.fontSize = `${usual * share}px`;
}
