// Uploads with their files, kept so that a reload can go on with them. Drafts hold only text.
// Each key holds one upload, so a closed tab leaves little behind.
/** @import { Upload } from "../screens/decks.js" */

/** @param {string} key @param {string} owner Only the same owner gets it back. @param {Upload} upload */
export const keepUpload = (key, owner, upload) =>
  inStore((files) => files.put({ owner, upload }, key));

/** @param {string} key @param {string} owner @returns {Promise<Upload | undefined>} */
export async function keptUpload(key, owner) {
  const kept = await inStore((files) => files.get(key));
  /** @type {Upload | undefined} */
  const upload = kept?.owner === owner ? kept.upload : undefined;
  // A photo's address died with the page that made it.
  for (const photo of upload?.photos ?? []) photo.url = URL.createObjectURL(photo.scaled);
  return upload;
}

/** @param {string} key */
export const dropUpload = (key) => inStore((files) => files.delete(key));

/**
 * The request's result, once it is stored. Undefined if storage is full or switched off.
 * @template T @param {(files: IDBObjectStore) => IDBRequest<T>} request
 * @returns {Promise<T | undefined>}
 */
async function inStore(request) {
  try {
    const opening = indexedDB.open("parlour");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await event(opening, "success", "error");
    const transaction = opening.result.transaction("files", "readwrite");
    const asked = request(transaction.objectStore("files"));
    opening.result.close();
    await event(transaction, "complete", "abort");
    return asked.result;
  } catch {
    return undefined;
  }
}

/** @param {EventTarget} target @param {string} success @param {string} failure */
const event = (target, success, failure) =>
  new Promise((resolve, reject) => {
    target.addEventListener(success, resolve);
    target.addEventListener(failure, reject);
  });
