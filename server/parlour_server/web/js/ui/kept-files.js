// Files that are being uploaded, kept so that a reload can go on with them. Drafts hold only text.
// Each key holds one file, so a closed tab leaves little behind.

/** @param {string} key @param {string} owner Only the same owner gets it back. @param {File} file */
export const keepFile = (key, owner, file) => inStore((files) => files.put({ owner, file }, key));

/** @param {string} key @param {string} owner @returns {Promise<File | undefined>} */
export async function keptFile(key, owner) {
  const kept = await inStore((files) => files.get(key));
  return kept?.owner === owner ? kept.file : undefined;
}

/** @param {string} key */
export const dropFile = (key) => inStore((files) => files.delete(key));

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
