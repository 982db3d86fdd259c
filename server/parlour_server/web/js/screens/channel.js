// Whom a chat message goes to. It turns private by itself, but only the player makes it public.
/** @import { Table } from "../table.js" */
import { notesOn } from "../games/index.js";
import { draft, setDraft } from "../ui/drafts.js";

/** The channels worth offering, and the one that is chosen. @param {Table} table */
export function channels(table) {
  const { game, players, you } = table.view;
  const isOneTeam = you.side && players.every(({ side }) => side === you.side);
  const offered = isOneTeam ? ["all"] : table.choices("session.say", "channel");
  if (!offered.includes("side")) return { offered, channel: /** @type {const} */ ("all") };

  turnPrivate("secret", notesOn(game).sideSecret?.(table.view));
  const whisper = table.messages.findLast(
    ({ channel, player }) => channel === "side" && player !== you.id,
  );
  // A message that is half typed is no reply to it.
  if (!draft("chat")) turnPrivate("whisper", whisper && String(whisper.id));
  // A new tab has no drafts, and goes on as the player last spoke.
  const last = table.messages.findLast(({ player }) => player === you.id)?.channel ?? "all";
  return { offered, channel: /** @type {"all" | "side"} */ (draft("channel", last)) };
}

/** Once for each cause, so that the player can choose otherwise. @param {string} kind @param {string | undefined} cause */
function turnPrivate(kind, cause) {
  if (!cause || draft(`channel:${kind}`) === cause) return;
  setDraft(`channel:${kind}`, cause);
  setDraft("channel", "side");
}
