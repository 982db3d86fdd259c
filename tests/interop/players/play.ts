// Plays Master Word with the client that @hey-api/openapi-ts generates. Zod checks every exchange.
import { client } from "./client/client.gen.js";
import * as api from "./client/index.js";
import type { Action, Seat, StreamItem, View } from "./client/index.js";

const LARGE = 2 ** 40;
const throwOnError = true;
client.setConfig({ baseUrl: process.argv[2] });

const holder = ({ code, token }: Seat) => ({ path: { code }, auth: token });
const isView = (data: StreamItem): data is View => "version" in data;
// A patch is typed as a list, though the document wraps it for Java's sake.
export const pathsOf = (data: StreamItem) => Array.isArray(data) && data.map(({ path }) => path);

async function send(seat: Seat, body: Action) {
  const { data } = await api.act({ ...holder(seat), body, throwOnError });
  if (data.game !== "master_word") throw new Error("This is another game.");
  return data;
}

async function join(code: string, name: string) {
  return (await api.joinSession({ path: { code }, body: { name }, throwOnError })).data;
}

const { data: deck } = await api.uploadDeck({
  query: { kind: "words" },
  body: new Blob(["hint,word\nBird,Puffin\n"]),
  // The generated validator wants a string where the generated type wants a file.
  requestValidator: undefined,
  throwOnError,
});
const options = { deck: deck.id, seconds: 600, seed: LARGE };
const { data: al } = await api.createSession({
  body: { game: "master_word", name: "Al", side: "guide", options },
  throwOnError,
});
const [bo, cy] = [await join(al.code, "Bo"), await join(al.code, "Cy")];
const lobby = await send(al, { type: "session.set_options", options: { grace_seconds: 7 } });
console.log("options", lobby.options.seconds, lobby.options.grace_seconds);
const { error } = await api.act({ ...holder(bo), body: { type: "session.start" } });
console.log("refused", error?.code);

await send(al, { type: "session.start" });
console.log("word", (await send(al, { type: "master_word.begin" })).state?.word);
for (const seeker of [bo, cy]) {
  await send(seeker, { type: "master_word.clue", text: "Flies" });
  await send(seeker, { type: "master_word.pass" });
}
await send(al, { type: "master_word.tokens", count: 2 });
await send(bo, { type: "master_word.solution", text: "Puffin" });

const polled = await api.getView({ ...holder(cy), query: { after: LARGE }, throwOnError });
const reading = new AbortController();
const { stream } = await api.streamEvents({
  path: { code: al.code },
  headers: { Authorization: `Bearer ${cy.token}` },
  signal: reading.signal,
  sseMaxRetryAttempts: 1,
});
for await (const data of stream) {
  if (isView(data) && data.version === polled.data.version) console.log("status", data.status);
  reading.abort();
}
const { data: record } = await api.getRecord({
  path: { code: al.code, n: 1 },
  auth: cy.token,
  throwOnError,
});
console.log("record", ...record.actions.map(({ action }) => action?.type));
