// Moves and joins through lost requests, lost replies and reloads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../../sdk/js/src/index.js";
import { answer, hang, loseReply, loseRequest, Network, problem, vanish } from "./support.js";
import { clue, collect, pair, refused, say, Storage, texts, tiger, until, url } from "./support.js";

const namesAt = async (code) => (await new Client(url).lobby(code)).players.map(({ name }) => name);

const PASSING_FAULTS = {
  "a lost request": loseRequest,
  "a lost reply": loseReply,
  "a reply that never comes": (send, init) => send().then(() => hang(send, init)),
  "a proxy's 502": answer(502, "<h1>Bad Gateway</h1>"),
  "a 503": problem(503, "store_unavailable"),
  "a 429": problem(429, "rate_limited"),
};

test("moves land once and in order", { concurrency: true }, async (t) => {
  const check = async (fault) => {
    const network = new Network();
    const { al, bo } = await pair({ fetch: network.fetch, timeout: 2000 });
    network.spoil("/actions", fault);
    const moves = ["2", "3", "2"].map((text) => say(bo, text));
    assert.deepEqual(texts(bo.sending.map(({ action }) => action)), ["2", "3", "2"]);
    await Promise.all(moves);
    assert.deepEqual([texts(await al.fetchMessages()), bo.sending], [["2", "3", "2"], []]);
  };
  const cases = Object.entries(PASSING_FAULTS);
  await Promise.all(cases.map(([name, fault]) => t.test(name, () => check(fault))));
});

test("a move leaves the list in the same change that shows its effect", async (t) => {
  const network = new Network();
  const { bo } = await tiger(() => new Client(url, { fetch: network.fetch }));
  await bo.refresh();
  network.spoil("/events", hang);
  const changes = collect(t, bo, "change");
  await clue(bo, "Furry");
  const counts = changes.map(({ sending, view }) => [
    sending.length,
    view.state.rows[0].cards.length,
  ]);
  assert.deepEqual(counts, [
    [1, 0],
    [0, 1],
  ]);
});

test("a message is in sight all the time, and told apart from an equal one", async (t) => {
  const network = new Network();
  const { bo } = await pair({ fetch: network.fetch });
  network.spoil("/events", hang);
  const changes = collect(t, bo, "change");
  await Promise.all([say(bo, "Ha"), say(bo, "Ha")]);
  const shown = changes.slice(1).map(({ sending, messages }) => {
    const hasLanded = messages.some(({ id }) => id > sending[0]?.version);
    return messages.length + sending.length - hasLanded;
  });
  assert.deepEqual([new Set(shown), texts(bo.messages)], [new Set([2]), ["Ha", "Ha"]]);
});

test("Retry-After is obeyed, and onRetry hears of it", async (t) => {
  const [network, retries] = [new Network(), []];
  const timers = t.mock.method(globalThis, "setTimeout").mock;
  const onRetry = ({ code }) => {
    retries.push(code);
    timers.resetCalls();
  };
  const { bo } = await pair({ fetch: network.fetch, onRetry });
  network.spoil("/actions", problem(429, "rate_limited", { "Retry-After": "1" }));
  await say(bo, "Patience");
  const [, pause] = timers.calls[0].arguments;
  assert.ok(pause >= 1000 && pause < 2000, `It paused for ${pause} ms.`);
  assert.deepEqual(retries, ["rate_limited"]);
});

test("a fault in a game's code does not hold up later moves for ever", async () => {
  const network = new Network();
  const { bo } = await pair({ fetch: network.fetch, retryFor: Infinity });
  network.spoil("/actions", problem(500, "internal_error"), 3);
  await Promise.all([refused(say(bo, "Cursed"), "internal_error"), say(bo, "Fine")]);
});

test("what is not a Parlour server's answer says so, and does not end the seat", async () => {
  const network = new Network();
  const { bo } = await pair({ fetch: network.fetch, retryFor: 0 });
  for (const [fault, code] of [
    [answer(200, "<h1>Log in to the Wi-Fi</h1>"), "bad_response"],
    [answer(401, "Who are you?"), "bad_response"],
    [answer(404, "No backend"), "bad_response"],
    [loseRequest, "no_answer"],
  ]) {
    network.spoil("/actions", fault);
    await refused(say(bo, "Hello"), code);
  }
  assert.deepEqual([bo.closed, bo.sending], [null, []]);
});

test("leaving and deleting succeed though their replies are lost", async () => {
  const network = new Network();
  const client = new Client(url, { fetch: network.fetch, storage: new Storage() });
  const al = await client.create({ game: "muse", name: "Al" });
  const bo = await client.join(al.code, { name: "Bo" });
  network.spoil("/actions", loseReply);
  await bo.act({ type: "session.leave" });
  network.spoil(al.code, loseReply);
  await al.delete();
  assert.deepEqual([bo.closed, al.closed, client.savedSeats()], ["removed", "deleted", []]);
});

for (const [when, fault] of [
  ["before the first has landed", vanish],
  ["after the first has landed", (send) => send().then(vanish)],
]) {
  test(`moves survive a reload ${when}`, async () => {
    const [network, storage] = [new Network(), new Storage()];
    const { al, bo } = await pair({ fetch: network.fetch, storage, timeout: 2000 });
    network.spoil("/actions", fault);
    for (const text of ["2", "3", "2"]) say(bo, text);
    await until(async () => fault === vanish || (await al.fetchMessages()).length);

    const again = await new Client(url, { storage }).restore();
    assert.deepEqual(again.sending, bo.sending);
    await say(again, "4");
    assert.deepEqual(texts(await al.fetchMessages()), ["2", "3", "2", "4"]);
    assert.deepEqual((await new Client(url, { storage }).restore()).sending, []);
  });

  test(`a join survives a reload ${when}`, async () => {
    const [network, storage] = [new Network(), new Storage()];
    const { al } = await pair();
    network.spoil("/players", fault);
    const first = new Client(url, { fetch: network.fetch, storage, timeout: 2000 });
    first.join(al.code.toLowerCase(), { name: "Cy" });
    await until(async () => fault === vanish || (await namesAt(al.code)).includes("Cy"));

    const client = new Client(url, { storage });
    assert.deepEqual(client.joining, { code: al.code, name: "Cy" });
    assert.equal(await client.restore({ code: "OTHER1" }), undefined);
    await say(await client.restore({ code: al.code }), "Here");
    assert.deepEqual([await namesAt(al.code), client.joining], [["Al", "Bo", "Cy"], undefined]);
  });
}

test("a move that is too late after a reload is reported, even to a late listener", async (t) => {
  const [network, storage] = [new Network(), new Storage()];
  const mine = new Client(url, { fetch: network.fetch, storage, timeout: 2000 });
  const { guide, bo } = await tiger((name) => (name === "Bo" ? mine : new Client(url)));
  network.spoil("/actions", vanish);
  bo.act({ type: "master_word.clue", text: "Furry" }, { note: { box: 1 } });
  await until(() => network.sent("/actions").length);
  for (const type of ["session.abort", "session.start", "master_word.begin"]) {
    await guide.act({ type });
  }
  const again = await new Client(url, { storage }).restore();
  await until(() => !again.sending.length);
  const failure = await new Promise((resolve) =>
    t.after(again.on("failed", ({ code }, { action, note }) => resolve([code, action.text, note]))),
  );
  assert.deepEqual(
    [failure, again.view.state.rows[0].cards],
    [["stale_step", "Furry", { box: 1 }], []],
  );
});

test("joining again after no answer finds the same seat, and two creates make two tables", async () => {
  const network = new Network();
  const client = new Client(url, { fetch: network.fetch, retryFor: 0 });
  const create = () => client.create({ game: "muse", name: "Al" });
  const [first, second] = await Promise.all([create(), create()]);
  assert.notEqual(first.code, second.code);
  network.spoil("/players", loseReply);
  await refused(client.join(first.code, { name: "Bo" }), "no_answer");
  assert.equal((await client.join(first.code, { name: "Bo" })).id, "p2");
});

test("each tab has its own seat, the browser has all, and another server has none", async () => {
  const storage = new Storage();
  const tabs = [new Storage(), new Storage()];
  const open = (tabStorage) => new Client(url, { storage, tabStorage });
  const al = await open(tabs[0]).create({ game: "muse", name: "Al" });
  const bo = await open(tabs[1]).join(al.code, { name: "Bo" });
  bo.save({ tv: true });
  await bo.act({ type: "session.rename", name: "Bob" });
  assert.equal((await open(tabs[0]).restore()).id, al.id);
  assert.equal((await open(tabs[1]).restore()).save().tv, true);

  const fresh = open(new Storage());
  assert.equal(await fresh.restore(), undefined);
  assert.deepEqual(
    fresh.savedSeats().map(({ name }) => name),
    ["Bob", "Al"],
  );
  assert.deepEqual(new Client(`${url}/other`, { storage }).savedSeats(), []);
  await al.act({ type: "session.kick", player: bo.id });
  await refused(fresh.resume(fresh.savedSeats()[0]), "unauthorized");
  assert.deepEqual(
    fresh.savedSeats().map(({ name }) => name),
    ["Al"],
  );
});

test("seats that release 0.1.0's web client saved still open, for a week", async () => {
  const { al, bo } = await pair();
  const storage = new Storage();
  for (const [seat, days] of [
    [al, 6],
    [bo, 8],
  ]) {
    const saved = { ...seat.save(), tv: false, savedAt: Date.now() - days * 86_400_000 };
    storage.set(`parlour:${url}/:seat:${saved.stream_token}`, JSON.stringify(saved));
  }
  const client = new Client(`${url}/`, { storage });
  const [saved, ...others] = client.savedSeats();
  assert.deepEqual([(await client.resume(saved)).id, others], [al.id, []]);
});

test("storage that is full or holds rubbish does not stop a game", async () => {
  for (const rubbish of ["{", "7", "[null, {}]", '{"code": 1}']) {
    const storage = Object.assign(new Storage([[`parlour:${url}:seat:x`, ""]]), {
      getItem: () => rubbish,
      setItem: () => assert.fail("It is full."),
    });
    const client = new Client(url, { storage });
    assert.deepEqual([await client.restore(), client.savedSeats()], [undefined, []]);
    await say(await client.create({ game: "muse", name: "Al" }), "Hello");
  }
});
