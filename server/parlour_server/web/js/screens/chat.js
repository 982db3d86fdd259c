// The chat: a column on a wide screen, and a sheet that slides up on a phone.
/** @import { Table } from "../table.js" */
/** @import { Message } from "../types.js" */
import { catchBack, onBack } from "../ui/back.js";
import { iconButton, radios, submit, textField } from "../ui/controls.js";
import { draft, sendDraft, setDraft } from "../ui/drafts.js";
import { afterDraw, redraw } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { humanize } from "../ui/words.js";
import { html, keyed, nothing, repeat } from "../vendor.js";

let open = false;

/** @param {Table} table @param {unknown} news Repeated here, as the open sheet hides the dock. */
export function chat(table, news) {
  if (open) table.chatRead = table.messages.at(-1)?.id ?? table.chatRead;
  // Players can read a shared screen, so it shows only messages that are meant for all.
  const messages = table.messages.filter(({ channel }) => !table.tv || channel === "all");
  const onKey = (/** @type {KeyboardEvent} */ event) => open && event.key === "Escape" && toggle();
  return html`<section class="chat ${open ? "open" : ""}" aria-labelledby="chat" @keydown=${onKey}>
    <header>
      <h2 id="chat" class="label">Chat</h2>
      ${iconButton("cross", "Close the chat", toggle)}
    </header>
    ${open ? news : nothing}
    <div class="log" role="log" tabindex="0" aria-label="Messages">
      <div>
        ${repeat(
          messages,
          ({ id }) => id,
          (message) => line(table, message),
        )}
        ${messages.length ? nothing : html`<p class="small">Nobody has said anything yet.</p>`}
      </div>
    </div>
    ${table.tv ? nothing : composer(table)}
  </section>`;
}

/** @param {Table} table */
export function chatButton(table) {
  const count = unread(table).length;
  return html`<button
    class="icon-button chat-button"
    aria-label=${count ? `Chat, ${count} unread` : "Chat"}
    aria-expanded=${open}
    @click=${toggle}
  >
    ${icon("chat")}
    ${count ? html`<span class="badge" aria-hidden="true">${count}</span>` : nothing}
  </button>`;
}

/** The newest message, for a moment, while the chat is shut. @param {Table} table */
export function chatPeek(table) {
  const message = unread(table).at(-1);
  if (!message) return nothing;
  return keyed(
    message.id,
    html`<p class="peek">
      <b><bdi>${message.name}</bdi></b> <bdi>${message.text}</bdi>
    </p>`,
  );
}

/** @param {Table} table */
const unread = ({ messages, chatRead, view }) =>
  open ? [] : messages.filter(({ id, player }) => id > chatRead && player !== view.you.id);

onBack(() => {
  const wasOpen = open;
  if (open) toggle();
  return wasOpen;
});

function toggle() {
  open = !open;
  if (open) catchBack();
  afterDraw(() => {
    const next = document.querySelector(open ? ".chat .log" : ".chat-button");
    if (next instanceof HTMLElement) next.focus();
  });
  redraw();
}

/** @param {Table} table @param {Message} message */
const line = (table, { player, name, text, channel }) =>
  html`<p class="message ${player === table.view.you.id ? "mine" : ""}">
    <small><bdi>${name}</bdi>${channel === "side" ? " · to your side only" : ""}</small>
    <bdi>${text}</bdi>
  </p>`;

/** @param {Table} table */
function composer(table) {
  const offer = table.offer("session.say");
  if (!offer) return html`<p class="small">${table.view.cannot_chat?.detail}</p>`;
  const channels = table.choices("session.say", "channel");
  const channel = draft("channel") === "side" && channels.includes("side") ? "side" : "all";
  const side = humanize(table.view.you.side ?? "spectators");
  const choices = channels.map((value) => ({
    value,
    label: value === "all" ? "Everybody" : `${side} only`,
  }));
  const say = () => sendDraft("chat", (text) => table.act({ type: "session.say", text, channel }));
  return html`<form class="stack" @submit=${submit(say)}>
    ${channels.length > 1 ? radios("switch", "Send to", choices, channel, (value) => setDraft("channel", value)) : nothing}
    <div class="inline">
      ${textField("chat", "Message", { maxLength: offer.fields.text?.maxLength, hideLabel: true, placeholder: "Say something" })}
      <button class="button">Send</button>
    </div>
  </form>`;
}
