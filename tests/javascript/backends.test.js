// A back end's managed sessions, and a caller's own idempotency keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../../sdk/js/src/index.js";
import { collect, refused, say, Storage, texts, tiger, until, url } from "./support.js";

const backendKey = process.env.PARLOUR_BACKEND_KEY;
const backend = new Client(url, { backendKey });

test("a back end plays as its users and follows as itself, with no token", async (t) => {
  const user = (name) => backend.asUser(`🦊 ${name} à`);
  const { guide, bo } = await tiger(user);
  const key = await backend.resume(guide.code);
  const heard = collect(t, key, "message");
  assert.equal(key.view.state.word, null);
  assert.equal((await user("Al").resume({ code: guide.code })).view.state.word, "Tiger");
  assert.equal((await user("Bo").join(guide.code, { name: "Bo" })).token, bo.token);
  await say(await new Client(url).resume(bo.save()), "From a browser");
  await until(() => heard.length);
  await refused(guide.delete(), "managed");
  await refused(new Client(url).join(guide.code, { name: "Di", spectator: true }), "managed");
  await key.delete();
});

test("an id is sent as UTF-8", async () => {
  const { code } = await backend.asUser("é").create({ game: "muse", name: "Al", ttl: 60 });
  const headers = { Authorization: `Bearer ${backendKey}`, "Parlour-User": "\xc3\xa9" };
  assert.equal((await fetch(`${url}/v1/sessions/${code}`, { headers })).status, 200);
});

test("a chat message's id makes a create, a join and a move happen once", async () => {
  const twice = (call) => Promise.all([call(), call()]);
  const [al, bo] = [backend.asUser("js-1"), backend.asUser("js-2")];
  const [{ code }, again] = await twice(() =>
    al.create({ game: "muse", name: "Al" }, { idempotencyKey: "1" }),
  );
  assert.equal(again.code, code);
  const join = () => bo.join(code, { name: "Bo" }, { idempotencyKey: "2" });
  const hello = (seat) => seat.act({ type: "session.say", text: "Hi" }, { idempotencyKey: "3" });
  const seat = await join();
  await twice(() => hello(seat));
  await hello(await bo.resume(code));
  assert.deepEqual(texts(await seat.fetchMessages()), ["Hi"]);
  await seat.act({ type: "session.leave" });
  await refused(join(), "idempotency_key_reused");
});

test("what could be taken for something else is refused", async () => {
  for (const id of ["", " a", "a\n", "\ud800", 17, undefined]) {
    assert.throws(() => backend.asUser(id), TypeError);
  }
  assert.throws(() => new Client(url).asUser("a"), /backendKey/);
  assert.throws(() => new Client(url, { backendKey, storage: new Storage() }), /browser/);
  const create = (idempotencyKey) =>
    new Client(url).create({ game: "muse", name: "Al" }, { idempotencyKey });
  await assert.rejects(create(""), TypeError);
  await refused(create("1"), "invalid_request");
});
