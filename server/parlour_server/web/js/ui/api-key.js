// A server that runs with --api-key wants it for new tables and uploads.
import { Refusal } from "../api/http.js";
import { html } from "../vendor.js";
import { submit, textField } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { draft, dropDraft } from "./drafts.js";

/** Kept until the page is closed, and never stored. */
let key = "";

/**
 * Make a request, asking for the key if the server does. Undefined if the player gives up.
 * @template T @param {(headers: Record<string, string>) => Promise<T>} call
 */
export async function withApiKey(call) {
  do {
    try {
      return await call(key ? { "X-API-Key": key } : {});
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "api_key_required")) throw error;
    }
  } while ((key = await ask(key !== "")));
  return undefined;
}

/** @param {boolean} again @returns {Promise<string>} */
function ask(again) {
  dropDraft("api-key");
  return new Promise((resolve) => {
    const answer = () => {
      resolve(draft("api-key").trim());
      closeDialog();
    };
    openDialog({
      title: "This server has a key",
      onClose: () => resolve(""),
      content: () =>
        html`<form class="stack" @submit=${submit(answer)}>
          <p>
            ${again ? "That was not the key." : "Ask whoever runs it."} Guests can join without one.
          </p>
          ${textField("api-key", "API key", { type: "password", pattern: "[ -~]+" })}
          <button class="button primary">Continue</button>
        </form>`,
    });
  });
}
