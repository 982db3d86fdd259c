// Plays a game of Master Word, typed from end to end by the OpenAPI document.
// With a server running: npm ci && npm run example -- http://127.0.0.1:8000
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./parlour.js";

type Api = components["schemas"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function accepted<T>({ data, error }: { data?: T; error?: Api["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

async function join(code: string, name: string) {
  const request = { params: { path: { code } }, body: { name } };
  return accepted(await api.POST("/v1/sessions/{code}/players", request));
}

async function act({ code, token }: Api["Seat"], action: Api["Action"]) {
  const view = accepted(
    await api.POST("/v1/sessions/{code}/actions", {
      params: { path: { code }, header: { "Idempotency-Key": randomUUID() } },
      headers: { Authorization: `Bearer ${token}` },
      body: action,
    }),
  );
  // `game` tells the views apart, so from here on `state` is Master Word's.
  if (view.game !== "master_word" || !view.state) throw new Error("No game is running.");
  return view.state;
}

const guide = accepted(
  await api.POST("/v1/sessions", {
    body: { game: "master_word", name: "Al", side: "guide", options: { first_card: 1 } },
  }),
);
const bo = await join(guide.code, "Bo");
const cy = await join(guide.code, "Cy");
const di = await join(guide.code, "Di");

await act(guide, { type: "session.start" });
const guides = await act(guide, { type: "master_word.begin" });
console.log(`The Guide sees: ${guides.hint}, ${guides.word}`);

await act(bo, { type: "master_word.clue", text: "Has stripes" });
await act(cy, { type: "master_word.clue", text: "Hunts" });
const seekers = await act(di, { type: "master_word.clue", text: "Can fly" });
console.log(`A Seeker sees: ${seekers.hint}, ${seekers.word}`);

await act(guide, { type: "master_word.tokens", count: 2 });
const { result, round } = await act(bo, { type: "master_word.solution", text: "Tiger" });
console.log(`${result?.won ? "Won" : "Not won"} in round ${round}: ${result?.rank}`);
