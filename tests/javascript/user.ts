// Compiled against the packed package, with no DOM. It must take the first half and refuse the rest.
import { Client, ParlourError, type View } from "parlour-client";
import { useSeat } from "parlour-client/react";

const client = new Client("http://127.0.0.1:8000");
const al = await client.create({ game: "muse", name: "Al", options: { target: 3 } });
al.subscribe((view) => view.game === "muse" && view.state?.table.map((card) => card.image));
al.on("happened", (entry) => entry.type === "session.removed" && entry.member);
al.on("failed", (error, move) => [error.code, move.action.type]);
await al.act({ type: "muse.guess", card: "m7" }).catch((error) => error instanceof ParlourError);
export const view: View = useSeat(al).view;

const plugin = await client.create({ game: "cuckoo", name: "Al", options: { seconds: 9 } });
await plugin.act({ type: "cuckoo.sing", text: "La" });

// @ts-expect-error A guess needs its card.
al.act({ type: "muse.guess" });
// @ts-expect-error Muse has no such action.
al.act({ type: "muse.gues", card: "m7" });
// @ts-expect-error A count is a number.
al.act({ type: "master_word.tokens", count: "2" });
// @ts-expect-error A message has no such field.
al.act({ type: "session.say", text: "Hi", chanel: "side" });
// @ts-expect-error That is an option of the other game.
client.create({ game: "muse", name: "Al", options: { first_card: 1 } });
// @ts-expect-error Only Master Word has rows.
al.subscribe((view) => view.game === "muse" && view.state?.rows);
// @ts-expect-error There is no state in the lobby.
al.subscribe((view) => view.game === "master_word" && view.state.rows);
// @ts-expect-error With no seat there is no snapshot.
useSeat(undefined).view;
