// The host's own photos as a deck: scaled in the browser, shown as thumbnails, and sent as one form.
import { button, iconButton, textField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { redraw } from "../ui/draw.js";
import { counted } from "../ui/words.js";
import { html, repeat } from "../vendor.js";

// The server's limits. It would scale a larger photo to this size.
const MOST_PHOTOS = 200;
const LONGEST_SIDE = 1200;
const LONGEST_DESCRIPTION = 1000;
const THUMBNAILS_SHOWN = 30;

/**
 * @typedef {object} Photo
 * @property {string} name
 * @property {string} origin Tells a file that is chosen twice.
 * @property {Blob} scaled
 * @property {string} url
 * @property {string} description
 */

/**
 * Add these files to the photos. Gives a warning for each that is left out.
 * @param {Photo[]} photos @param {File[]} files @param {(done: number) => void} onProgress
 */
export async function addPhotos(photos, files, onProgress) {
  const warnings = [];
  for (const [done, file] of files.entries()) {
    onProgress(done);
    const { name, size, lastModified } = file;
    const origin = `${name} ${size} ${lastModified}`;
    if (photos.some((photo) => photo.origin === origin)) continue;
    if (photos.length === MOST_PHOTOS) {
      const rest = counted(files.length - done, "photo");
      return [`A deck holds ${MOST_PHOTOS} photos, so it has no room for ${rest}.`, ...warnings];
    }
    // One at a time: a phone has no memory for many at their full size.
    const scaled = await scale(file).catch(() => null);
    if (scaled)
      photos.push({ name, origin, scaled, url: URL.createObjectURL(scaled), description: "" });
    else if (/\.hei[cf]$/i.test(name))
      warnings.push(`${name} is left out: this browser cannot read HEIC. Export it as JPEG.`);
    else warnings.push(`${name} is left out: it is damaged, or is not a picture.`);
  }
  return warnings;
}

/** Upright, and with no location or other metadata. @param {File} file @returns {Promise<Blob | null>} */
async function scale(file) {
  const bitmap = await createImageBitmap(file);
  const share = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * share);
  canvas.height = Math.ceil(bitmap.height * share);
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  // As JPEG, a transparent background would turn black.
  const type = /jpeg|hei[cf]/.test(file.type) ? "image/jpeg" : "image/webp";
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.88));
}

/** The form as one file, which can be kept across a reload. @param {Photo[]} photos @param {string} name */
export async function packPhotos(photos, name) {
  const form = new FormData();
  const rows = photos.flatMap((photo, index) => {
    // A folder for each keeps their order, and tells apart those with the same name.
    const image = `${index}/${photo.name.replace(/[\s"%/<>&\\]+/g, " ")}`;
    form.append("files", photo.scaled, image);
    return photo.description.trim() ? [{ image, description: photo.description }] : [];
  });
  if (rows.length) form.append("files", new Blob([JSON.stringify(rows)]), "descriptions.json");
  return new File([await new Response(form).blob()], name);
}

/** @param {Photo[]} photos */
export const thumbnails = (photos) =>
  html`<ul class="thumbnails" aria-hidden="true">
    ${photos.slice(0, THUMBNAILS_SHOWN).map(({ url }) => html`<li><img src=${url} alt="" /></li>`)}
  </ul>`;

/**
 * A deck never changes, so the photos are sent again: once, when the dialog closes.
 * @param {Photo[]} photos @param {() => void} onChanged
 */
export function editPhotos(photos, onChanged) {
  let changed = false;
  /** @param {Photo} photo @param {number} index */
  function row(photo, index) {
    function describe(/** @type {string} */ text) {
      photo.description = text;
      changed = true;
    }
    function remove() {
      photos.splice(photos.indexOf(photo), 1);
      URL.revokeObjectURL(photo.url);
      changed = true;
      redraw();
    }
    return html`<li>
      <img src=${photo.url} alt=${photo.name} loading="lazy" />
      ${textField("", `Description of photo ${index + 1}`, {
        text: photo.description,
        onInput: describe,
        placeholder: "What is in it?",
        maxLength: LONGEST_DESCRIPTION,
        optional: true,
        hideLabel: true,
      })}
      ${iconButton("cross", `Remove photo ${index + 1}`, remove)}
    </li>`;
  }
  openDialog({
    title: "Your photos",
    onClose: () => changed && onChanged(),
    content: () =>
      html`<p>Bots, and players who cannot see a photo, know it only by its description.</p>
        <ul class="photo-list">
          ${repeat(photos, ({ url }) => url, row)}
        </ul>
        ${button(`Use ${counted(photos.length, "photo")}`, closeDialog, "primary")}`,
  });
}
