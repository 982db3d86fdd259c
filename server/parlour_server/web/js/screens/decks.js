// Choosing a deck, or uploading one.
/** @import { DeckKind } from "../types.js" */
import { app } from "../app.js";
import { client } from "../client.js";
import { withApiKey } from "../ui/api-key.js";
import { selectField } from "../ui/controls.js";
import { draft, dropDraft, setDraft } from "../ui/drafts.js";
import { complain } from "../ui/toast.js";
import { counted } from "../ui/words.js";
import { html, ParlourError } from "../vendor.js";

const COLUMNS = {
  words: "hint and word",
  pictures: "image (a URL) and description",
  inspirations: "text and example",
};

/**
 * @param {string} label
 * @param {DeckKind} kind
 * @param {unknown} chosen
 * @param {(id: string | null) => Promise<boolean>} choose
 */
export function deckField(label, kind, chosen, choose) {
  const report = `upload:${kind}`;
  const choices = [
    { value: "", label: "The usual deck" },
    ...app.decks
      .filter((deck) => deck.kind === kind)
      .map(({ id, count }) => ({ value: id, label: `${id} (${counted(count, "card")})` })),
    ...(chosen === "custom" ? [{ value: "custom", label: "Your upload" }] : []),
  ];

  async function upload(/** @type {Event} */ { target: input }) {
    if (!(input instanceof HTMLInputElement)) return;
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    setDraft(report, `Reading ${file.name}…`);
    try {
      const deck = await withApiKey(() => client.uploadDeck(file, { kind }));
      if (deck && (await choose(deck.id))) {
        return setDraft(
          report,
          [`${file.name}: ${counted(deck.count, "card")}.`, ...deck.warnings].join("\n"),
        );
      }
    } catch (error) {
      complain(error);
      // Keep the error on the page, so that it can be read while the file is being corrected.
      if (error instanceof ParlourError && error.status)
        return setDraft(report, `${file.name} was not used.\n${error.message}`);
    }
    dropDraft(report);
  }

  function change(/** @type {string} */ id) {
    dropDraft(report);
    choose(id || null);
  }

  const advice = `Your own: a CSV, Excel or JSON file with the columns ${COLUMNS[kind]}.`;
  const lines = draft(report, advice).split("\n");
  return html`<div class="deck">
    <div class="inline">
      ${selectField(label, choices, String(chosen ?? ""), change)}
      <label class="button">
        Upload<span class="unseen"> ${kind}</span>
        <input class="unseen" type="file" accept=".csv,.tsv,.txt,.json,.xlsx" @change=${upload} />
      </label>
    </div>
    <div class="small" role="status">${lines.map((line) => html`<p>${line}</p>`)}</div>
  </div>`;
}
