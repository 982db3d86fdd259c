// A server that runs with --api-key wants it for new tables and uploads.
import { client } from "../client.js";
import { html, ParlourError } from "../vendor.js";
import { submit, textField } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { draft, dropDraft } from "./drafts.js";

/**
 * Make a request, asking for the key if the server does. Undefined if the player gives up.
 * The key is kept until the page is closed, and never stored.
 * @template T @param {() => Promise<T>} call
 */
export async function withApiKey(call) {
  do {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ParlourError && error.code === "api_key_required")) throw error;
    }
  } while ((client.apiKey = await ask(Boolean(client.apiKey))));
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
