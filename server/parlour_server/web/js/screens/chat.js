// The chat: a column on a wide screen, and a sheet that slides up on a phone.
/** @import { Table } from "../table.js" */
/** @import { Message } from "../types.js" */
import { catchBack, onBack } from "../ui/back.js";
import { iconButton, radios, submit, textField } from "../ui/controls.js";
import { setDraft } from "../ui/drafts.js";
import { afterDraw, redraw } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { takeTyped } from "../ui/typed.js";
import { humanize, named } from "../ui/words.js";
import { html, keyed, nothing, repeat } from "../vendor.js";
import { channels } from "./channel.js";

let open = false;

export const isChatOpen = () => open;

/** @param {Table} table @param {unknown} news Repeated here, as the open sheet hides the page. */
export function chat(table, news) {
  if (open) table.chatRead = table.messages.at(-1)?.id ?? table.chatRead;
  const [messages, sending] = [readable(table), onTheirWay(table)];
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
        ${sending.map((message) => line(table, message, true))}
        ${messages.length || sending.length ? nothing : html`<p class="small">Nobody has said anything yet.</p>`}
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
    html`<p class="peek" data-channel=${message.channel}>
      <b>${named(message.name)}${audience(message.channel)}</b> <bdi>${message.text}</bdi>
    </p>`,
  );
}

/** Players can read a shared screen, so it shows only what is meant for all. @param {Table} table */
const readable = ({ messages, tv }) => messages.filter(({ channel }) => !tv || channel === "all");

/** @param {Table} table */
function unread(table) {
  const { chatRead, view } = table;
  return open
    ? []
    : readable(table).filter(({ id, player }) => id > chatRead && player !== view.you.id);
}

/** The player's messages that the log does not have yet. @param {Table} table */
function onTheirWay({ seat, messages, view: { you } }) {
  return seat.sending.flatMap(({ action, version }, index) => {
    if (action.type !== "session.say") return [];
    // The stream can bring the first before its reply comes.
    if (!index && messages.some(({ id, player }) => id > version && player === you.id)) return [];
    return [
      { player: you.id, name: you.name, text: action.text, channel: action.channel ?? "all" },
    ];
  });
}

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

/** @param {string} channel */
const audience = (channel) =>
  channel === "side" ? html` <span class="private">${icon("lock")} your side only</span>` : nothing;

/** @param {Table} table @param {Omit<Message, "id" | "at">} message */
const line = (table, { player, name, text, channel }, isSending = false) =>
  html`<p
    class="message ${player === table.view.you.id ? "mine" : ""} ${isSending ? "sending" : ""}"
    data-channel=${channel}
  >
    <small>${isSending ? "Sending…" : named(name)}${audience(channel)}</small>
    <bdi>${text}</bdi>
  </p>`;

/** @param {Table} table */
function composer(table) {
  const offer = table.offer("session.say");
  if (!offer) return html`<p class="small">${table.view.cannot_chat?.detail}</p>`;
  const { offered, channel } = channels(table);
  const side = humanize(table.view.you.side ?? "spectators");
  const audiences = offered.map((value) => ({
    value,
    label: value === "all" ? "Everybody" : `${side} only`,
  }));
  function say() {
    const choices = offered.length > 1 ? { channel } : undefined;
    if (choices) setDraft("channel", channel);
    const what = `your message to ${channel === "side" ? `${side} only` : "everybody"}`;
    const typed = takeTyped("chat", { choices, what });
    table.act({ type: "session.say", text: typed.text, channel }, { typed: [typed] });
  }
  return html`<form class="stack" data-channel=${channel} @submit=${submit(say)}>
    ${offered.length > 1 ? radios("switch", "Send to", audiences, channel, (value) => setDraft("channel", value)) : nothing}
    <div class="inline">
      ${textField("chat", "Message", { maxLength: offer.fields.text?.maxLength, hideLabel: true, placeholder: channel === "side" ? `To ${side} only` : "To everybody" })}
      <button class="button">Send</button>
    </div>
  </form>`;
}
