// The server never fetches a deck's links, so the host's browser tries them before the game does.
/** @import { Picture } from "../types.js" */

export const MOST_LINKS_TRIED = 500;
/** Once no link has answered for this long, the rest count as broken. */
const PATIENCE_MS = 15_000;

/**
 * @param {Picture[]} pictures @param {(done: number) => void} onProgress
 * @returns {Promise<Picture[]>} Those that do not load.
 */
export function brokenLinks(pictures, onProgress) {
  const broken = new Set(pictures);
  let done = 0;
  return new Promise((resolve) => {
    let timer = setTimeout(finish, PATIENCE_MS);
    const images = pictures.map((picture) => {
      const image = new Image();
      const settle = (/** @type {boolean} */ loads) => {
        if (loads) broken.delete(picture);
        onProgress(++done);
        clearTimeout(timer);
        timer = setTimeout(finish, done < pictures.length ? PATIENCE_MS : 0);
      };
      image.onload = () => settle(true);
      image.onerror = () => settle(false);
      image.src = picture.image;
      return image;
    });
    function finish() {
      for (const image of images) {
        image.onload = image.onerror = null;
        image.removeAttribute("src");
      }
      resolve([...broken]);
    }
  });
}
