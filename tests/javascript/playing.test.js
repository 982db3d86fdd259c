// Whole games, steps, decks and bad input, on a good network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Client } from "../../sdk/js/src/index.js";
import { clue, collect, Network, pair, refused, say, tiger, until, url } from "./support.js";

test("a script plays two games of Master Word from one client, and never refreshes", async () => {
  const client = new Client(url);
  const { guide, bo, cy } = await tiger(() => client);
  for (const game of [1, 2]) {
    for (const round of ["xx", "zz"]) {
      await Promise.all([bo, cy, bo, cy].map((seat, n) => clue(seat, `${round} ${n}`)));
      await guide.act({ type: "master_word.tokens", count: 1 });
    }
    await clue(cy, "xyzzy");
    const { state } = await bo.act({ type: "master_word.solution", text: guide.view.state.word });
    assert.equal(state.result.won, true);
    assert.equal((await cy.record()).game_number, game);
    await guide.act({ type: "session.rematch" });
    await bo.act({ type: "session.set_side", side: "seekers" });
    await guide.act({ type: "session.set_side", side: "guide" });
    await guide.act({ type: "session.start" });
    await guide.act({ type: "master_word.begin" });
  }
});

test("bots on their own clients play Muse by waiting for their turns", async () => {
  const { al, bo } = await pair();
  await al.act({ type: "session.start" });
  async function play(seat) {
    const isDue = (view) => view.status === "finished" || view.waiting_for.includes(seat.id);
    while ((await seat.waitUntil(isDue)).status === "playing") {
      const { type, fields, required } =
        seat.offer("muse.choose_inspiration") ?? seat.offer("muse.guess") ?? {};
      const choices = required?.map((name) => [name, fields[name].enum[0]]);
      await seat.act(
        type ? { type, ...Object.fromEntries(choices) } : { type: "muse.clue", performed: true },
      );
    }
    return seat.view.state.result;
  }
  const [first, second] = await Promise.all([play(al), play(bo)]);
  assert.ok(first);
  assert.deepEqual(first, second);
});

test("a foul chosen in one game does not land in the next", async () => {
  const { guide, bo } = await tiger();
  await clue(bo, "Furry");
  await guide.refresh();
  const foul = { type: "master_word.foul", card: guide.view.state.rows[0].cards[0].id };
  const elsewhere = await new Client(url).resume(guide.save());
  for (const type of ["session.abort", "session.start", "master_word.begin"]) {
    await elsewhere.act({ type });
  }
  await bo.refresh();
  await clue(bo, "Innocent");
  await refused(guide.act(foul), "stale_step");
  assert.equal(guide.view.game_number, 2, "the refusal brings the view up to date");
  assert.equal(guide.view.status, "playing");
});

test("an abort from one game does not stop the next, which its own client began", async () => {
  const client = new Client(url);
  const { guide } = await tiger(() => client);
  const twin = await client.resume(guide.save());
  for (const type of ["session.abort", "session.start"]) await twin.act({ type });
  await refused(guide.act({ type: "session.abort" }), "stale_step");
  assert.equal(guide.view.status, "playing");
});

test("a seat that has looked is held to what it saw, even beside another of its client", async () => {
  const client = new Client(url);
  const { guide, bo } = await tiger(() => client);
  await bo.refresh();
  for (const type of ["session.abort", "session.start", "master_word.begin"]) {
    await guide.act({ type });
  }
  await refused(clue(bo, "Too late"), "stale_step");
  await clue(bo, "In time");
});

test("a step goes only with the offers that need one, unless the caller says otherwise", async () => {
  const network = new Network();
  const { bo } = await tiger(() => new Client(url, { fetch: network.fetch }));
  const { step } = await bo.refresh();
  network.requests = [];
  await say(bo, "Hello");
  await clue(bo, "Furry");
  await bo.act({ type: "master_word.pass" }, { step: null });
  await refused(bo.act({ type: "session.say", text: "Hi" }, { step: step + 1 }), "stale_step");
  const queries = network.sent("/actions").map((request) => new URL(request.url).search);
  assert.deepEqual(queries, ["", `?step=${step}`, "", `?step=${step + 1}`]);
});

test("a refusal has the server's code, field and params, and later moves go on", async (t) => {
  const { bo } = await pair();
  const failures = collect(t, bo, "failed");
  const [long, short] = await Promise.allSettled([say(bo, "x".repeat(1001)), say(bo, "Fine")]);
  const { code, status, field, params } = long.reason;
  assert.deepEqual([code, status, field], ["invalid_request", 400, "text"]);
  assert.ok(Object.values(params).includes(1000));
  assert.match(long.reason.template, /\{most\}/);
  assert.equal(short.status, "fulfilled");
  assert.deepEqual([failures, bo.sending], [[long.reason], []]);
});

test("a transfer moves a seat to another client, and the old one is told", async (t) => {
  const { al, bo } = await pair();
  const idle = await new Client(url).resume(bo.save());
  const reasons = collect(t, bo, "closed");
  await refused(al.transfer(bo.id), "player_online");
  const { key } = await bo.transfer();
  const moved = await new Client(url).reclaim(al.code, key);
  assert.equal(moved.id, bo.id);
  await until(() => reasons.length);
  await refused(say(idle, "Hello?"), "unauthorized");
  assert.deepEqual([reasons, idle.closed], [["transferred"], "transferred"]);
});

test("games and decks are listed, and a deck is uploaded, read and deleted", async () => {
  const client = new Client(`${url}/`);
  assert.ok((await client.games()).some(({ id }) => id === "muse"));
  assert.ok((await client.decks()).some(({ kind }) => kind === "words"));
  const csv = "hint,word\nBird,Puffin\n";
  for (const file of [csv, Buffer.from(csv), new Blob([csv])]) {
    const { id, token } = await client.uploadDeck(file, { kind: "words" });
    assert.equal((await client.deck(id, token)).cards[0].word, "Puffin");
    await client.deleteDeck(id, token);
    await refused(client.deck(id, token), "deck_not_found");
  }
});

test("several pictures are uploaded as one deck", async () => {
  const client = new Client(url);
  const { cards } = await client.deck("parlour-masterpieces");
  const png = async ({ image }) => (await fetch(image.replace(/svg$/, "png"))).blob();
  const [first, second] = await Promise.all(cards.slice(0, 2).map(png));
  const files = [new File([first], "old-pier.png"), Buffer.from(await second.arrayBuffer())];
  const { id, token } = await client.uploadDeck(files, { kind: "pictures" });
  const descriptions = (await client.deck(id, token)).cards.map((card) => card.description);
  assert.deepEqual(descriptions.sort(), ["Photo 1", "old pier"]);
});

test("the API key goes only with creating and uploading, and no secret is printed", async () => {
  const network = new Network();
  const client = new Client(url, { apiKey: "sesame", fetch: network.fetch });
  const al = await client.create({ game: "muse", name: "Al" });
  await client.join(al.code, { name: "Bo" });
  await say(al, "Hello");
  await client.uploadDeck("hint,word\nBird,Owl\n", { kind: "words" });
  const keys = network.requests.map(({ headers }) => headers["X-API-Key"]);
  assert.deepEqual(keys, ["sesame", undefined, undefined, "sesame"]);
  assert.doesNotMatch(inspect([client, al], { depth: 9 }) + JSON.stringify(al), /sesame|pt_|ps_/);
});

test("bad input is refused at once, with its cause", async () => {
  for (const bad of ["localhost:8000", "", undefined, `${url}/?a=b`, "http://al:secret@host"]) {
    assert.throws(() => new Client(bad), /must look like http/);
  }
  assert.throws(() => new Client(url, { timeout: 0 }), /timeout must be above 0/);
  const client = new Client(url);
  const { al } = await pair();
  await assert.rejects(client.join("", { name: "Bo" }), /join code/);
  await assert.rejects(client.join(al.code, "Bo"), /such as { name/);
  await refused(client.join("no/such?code", { name: "Bo" }), /not_found/);
  await assert.rejects(client.resume({ code: al.code, token: "pt_é\n" }), /cannot carry/);
  await assert.rejects(al.act("session.start"), /object with a type/);
  assert.throws(() => al.on("chat", () => {}), /The events are/);
  assert.throws(() => al.subscribe(), /must be a function/);
  assert.deepEqual([al.sending, client.joining], [[], undefined]);
});
