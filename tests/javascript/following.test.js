// Views, chat, history and presence, through streams that break and proxies that hold them back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../../sdk/js/src/index.js";
import { alter, answer, hang, loseRequest, Network } from "./support.js";
import { clue, collect, pair, refused, say, texts, tiger, until, url } from "./support.js";

const timeless = (view) => ({ ...view, now: null });

test("subscribe gives the view now and each newer one, until it is stopped", async () => {
  const network = new Network();
  const { al, bo } = await pair({ fetch: network.fetch });
  const versions = [];
  const stop = bo.subscribe((view) => versions.push(view.version));
  assert.deepEqual(versions, [bo.view.version]);
  await Promise.all([al, bo, al, bo].map((seat) => say(seat, "Hello")));
  const { version } = await al.act({ type: "session.start" });
  await until(() => bo.view.version === version);
  assert.deepEqual(
    versions,
    [...new Set(versions)].sort((a, b) => a - b),
  );
  assert.equal(versions.at(-1), version);
  stop();
  assert.deepEqual(
    network.sent("/events").map(({ signal }) => signal.aborted),
    [true],
  );
});

test("a late reply does not put an older view back", async (t) => {
  const network = new Network();
  const { al, bo } = await pair({ fetch: network.fetch });
  collect(t, bo, "view");
  network.spoil("/actions", async (send) => {
    const reply = await send();
    await al.act({ type: "session.start" });
    await until(() => bo.view.status === "playing");
    return reply;
  });
  assert.equal((await say(bo, "Slow")).status, "lobby");
  assert.equal(bo.view.status, "playing");
});

test("the followed view is the real one after every move, and old views never change", async (t) => {
  const network = new Network();
  let streamed = "";
  // One byte at a time, which splits lines and letters.
  const trickle = (chunk, out) => {
    streamed += Buffer.from(chunk);
    for (const byte of chunk) out.enqueue(Uint8Array.of(byte));
  };
  network.spoil("/events", alter(trickle));
  const mine = new Client(url, { fetch: network.fetch });
  const { guide, bo, cy } = await tiger((name) => (name === "Cy" ? mine : new Client(url)));
  const witness = await new Client(url).resume(cy.save());
  const seen = [];
  t.after(cy.subscribe((view) => seen.push([view, structuredClone(view)])));
  await until(() => cy.view.status === "playing");
  for (const move of [
    () => clue(bo, "Größe 🐅 ~/"),
    () => clue(cy, "Its reply overtakes the stream"),
    () => say(bo, "日本語\nover two lines"),
    () => clue(bo, "Furry"),
    () => cy.act({ type: "master_word.pass" }),
    () => guide.act({ type: "master_word.tokens", count: 1 }),
    () => bo.act({ type: "master_word.solution", text: "Tiger" }),
    () => guide.act({ type: "session.rematch" }),
  ]) {
    const { version } = await move();
    await until(() => cy.view.version === version);
    assert.deepEqual(timeless(cy.view), timeless(await witness.refresh()));
  }
  for (const [view, copy] of seen) assert.deepEqual(view, copy);
  assert.deepEqual(cy.history, await witness.fetchHistory());
  assert.deepEqual(cy.messages, await witness.fetchMessages());
  assert.equal(network.sent("/events").length, 1);
  assert.equal(streamed.match(/^event: view/gm).length, 1);
  assert.match(streamed, /^event: patch/m);
});

test("an outage shows and heals, and no message or entry is missed or doubled", async (t) => {
  const network = new Network();
  const { al, bo } = await pair({ fetch: network.fetch });
  let stream;
  network.spoil(
    "/events",
    alter((chunk, out) => (stream = out).enqueue(chunk)),
  );
  await say(al, "Before");
  const [heard, happened] = [collect(t, bo, "message"), collect(t, bo, "happened")];
  await until(() => heard.length);

  const mend = network.spoil("/", loseRequest, Infinity);
  stream.error(new TypeError("terminated"));
  await until(() => !bo.connected);
  await say(al, "During");
  await al.act({ type: "session.rename", name: "Alma" });
  const streams = network.sent("/events").length;
  mend();
  await until(() => bo.connected && network.sent("/events").length > streams);
  await say(al, "After");
  await until(() => heard.length >= 3);
  assert.deepEqual(texts(heard), ["Before", "During", "After"]);
  assert.deepEqual(bo.messages, heard);
  assert.deepEqual(happened, await al.fetchHistory());
  assert.equal(happened.at(-1).type, "session.renamed");
});

test("a stream tells who has come online", async (t) => {
  const { al, bo } = await pair();
  const lists = collect(t, bo, "presence");
  await until(() => lists.length);
  const cy = await new Client(url).join(al.code, { name: "Cy" });
  collect(t, cy, "view");
  await until(() => bo.online.includes(cy.id));
  assert.ok(!lists[0].includes(cy.id) && lists.at(-1) === bo.online);
  assert.ok((await al.fetchPresence()).includes(cy.id));
});

test("messages that the host erases leave an open chat, and no others do", async (t) => {
  const { al, bo } = await pair();
  collect(t, bo, "message");
  for (const [name, remove_messages] of [
    ["Kind", false],
    ["Rude", true],
  ]) {
    const guest = await new Client(url).join(al.code, { name });
    await say(guest, name);
    await until(() => texts(bo.messages).includes(name));
    await al.act({ type: "session.kick", player: guest.id, remove_messages });
  }
  await until(() => bo.messages.length < 2);
  assert.deepEqual(texts(bo.messages), ["Kind"]);
});

const USELESS_STREAMS = {
  "held back": hang,
  forbidden: answer(403, "No streams here"),
  "with a patch that does not fit": alter((chunk, out) => {
    out.enqueue(chunk);
    out.enqueue(Buffer.from('event: patch\ndata: [{"op": "remove", "path": "/no/such"}]\n\n'));
  }),
  "not a stream": answer(200, "<h1>Scanning your download</h1>"),
};

test("polling takes over from a stream", { concurrency: true }, async (t) => {
  const check = async (fault, t) => {
    const network = new Network();
    network.spoil("/events", fault, Infinity);
    const { al, bo } = await pair({ fetch: network.fetch });
    const heard = collect(t, bo, "message");
    await until(() => network.sent("wait=").length);
    await say(bo, "Mine");
    await say(al, "Theirs");
    await al.act({ type: "session.start" });
    await until(() => bo.view.status === "playing" && heard.length === 2);
    assert.deepEqual(
      [texts(heard), bo.online],
      [
        ["Mine", "Theirs"],
        [al.id, bo.id],
      ],
    );
    const history = await al.fetchHistory();
    await until(() => bo.history.length >= history.length);
    assert.deepEqual([bo.history, bo.connected], [history, true]);
    await al.act({ type: "session.kick", player: bo.id });
    await until(() => bo.closed === "removed");
  };
  const cases = Object.entries(USELESS_STREAMS);
  await Promise.all(cases.map(([name, fault]) => t.test(name, (t) => check(fault, t))));
});

test("a seat is told once why it has closed, and a wait ends with it", async (t) => {
  const { al, bo } = await pair();
  const reasons = collect(t, bo, "closed");
  const waiting = refused(
    bo.waitUntil((view) => view.status === "playing"),
    "closed",
  );
  await say(al, "Goodbye");
  await until(() => bo.messages.length);
  await al.delete();
  await waiting;
  await refused(say(bo, "Hello?"), "session_not_found");
  assert.deepEqual(reasons, ["deleted"]);
});

test("a wait can be aborted", async () => {
  const { bo } = await pair();
  const signal = AbortSignal.timeout(200);
  await assert.rejects(
    bo.waitUntil(() => false, { signal }),
    { name: "TimeoutError" },
  );
});

test("now() is the server's time on a device whose clock is wrong", async (t) => {
  const realNow = Date.now;
  t.mock.method(Date, "now", () => realNow() + 86_400_000);
  const { bo } = await pair();
  assert.ok(Math.abs(bo.now() - realNow()) < 60_000);
});
