// Compiled beside the types of a server that has the example plugin, Cuckoo.
import { Client, type Seat } from "parlour-client";
import { useSeat } from "parlour-client/react";
import type { components } from "./api.js";

type Api = components["schemas"];

const backend = new Client<Api>("http://127.0.0.1:8000", { backendKey: "key" });
const client = backend.asUser("u-17");
const request = { game: "cuckoo", name: "Al", options: { seconds: 9 }, ttl: 60 } as const;
const al: Seat<Api> = await client.create(request, { idempotencyKey: "1" });
al.subscribe((view) => view.game === "cuckoo" && view.state?.clues.map((clue) => clue.text));
al.subscribe((view) => view.game === "muse" && view.state?.table);
await al.act({ type: "cuckoo.sing", text: "La" }, { idempotencyKey: "2" });
const [{ view }, record] = [useSeat(await client.resume(al.code)), await al.record()];
export const seconds = view.game === "cuckoo" ? view.options.seconds : 0;
export const winner = record.game === "cuckoo" && record.result.winner;

// @ts-expect-error A song needs its text.
al.act({ type: "cuckoo.sing" });
// @ts-expect-error Cuckoo has no such action.
al.act({ type: "cuckoo.sin", text: "La" });
// @ts-expect-error That is an option of Muse.
client.create({ game: "cuckoo", name: "Al", options: { target: 3 } });
// @ts-expect-error Its phase is one of its own.
al.subscribe((view) => view.game === "cuckoo" && view.state?.phase === "pick");
