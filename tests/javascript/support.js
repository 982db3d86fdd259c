// Tables on the real server at PARLOUR_URL, and a network that a test can spoil.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../../sdk/js/src/index.js";

export const url = process.env.PARLOUR_URL;

export const say = (seat, text) => seat.act({ type: "session.say", text });
export const clue = (seat, text) => seat.act({ type: "master_word.clue", text });
export const texts = (messages) => messages.map(({ text }) => text);
export const refused = (promise, code) => assert.rejects(promise, { name: "ParlourError", code });

export async function until(condition) {
  for (const end = Date.now() + 40_000; !(await condition()); await sleep(10)) {
    assert.ok(Date.now() < end, `Still not true: ${condition}`);
  }
}

/** Collects an event's first values until the test ends. */
export function collect(t, seat, event) {
  const heard = [];
  t.after(seat.on(event, (value) => heard.push(value)));
  return heard;
}

/** A lobby with Al as host, and Bo on a client with these options. */
export async function pair(options) {
  const al = await new Client(url).create({ game: "muse", name: "Al" });
  return { al, bo: await new Client(url, options).join(al.code, { name: "Bo" }) };
}

/** Round 1 for Tiger, with two cards for each Seeker. `clientOf` gives each name its client. */
export async function tiger(clientOf = () => new Client(url)) {
  const options = { first_card: 1, seconds: null };
  const request = { game: "master_word", name: "Al", side: "guide", options };
  const guide = await clientOf("Al").create(request);
  const bo = await clientOf("Bo").join(guide.code, { name: "Bo" });
  const cy = await clientOf("Cy").join(guide.code, { name: "Cy" });
  await guide.act({ type: "session.start" });
  await guide.act({ type: "master_word.begin" });
  return { guide, bo, cy };
}

export class Storage extends Map {
  get length() {
    return this.size;
  }
  key = (index) => [...this.keys()][index] ?? null;
  getItem = (key) => this.get(key) ?? null;
  setItem = (key, value) => void this.set(key, value);
  removeItem = (key) => void this.delete(key);
}

/** Give its `fetch` to a client. A fault gets a function that really sends the request. */
export class Network {
  requests = [];
  #faults = [];

  /** Applies `fault` to the next requests whose URL has `part`. Gives a function that ends it. */
  spoil(part, fault, times = 1) {
    const rule = { part, fault, times };
    this.#faults.push(rule);
    return () => (rule.times = 0);
  }

  sent = (part) => this.requests.filter((request) => request.url.includes(part));

  fetch = async (url, init) => {
    this.requests.push({ url, ...init });
    const rule = this.#faults.find(({ part, times }) => times > 0 && url.includes(part));
    if (!rule) return fetch(url, init);
    rule.times--;
    return rule.fault(() => fetch(url, init), init);
  };
}

export const loseRequest = () => Promise.reject(new TypeError("fetch failed"));
export const loseReply = (send) => send().then(loseRequest);
/** As if the page were closed: this client never hears anything again. */
export const vanish = () => new Promise(() => {});
export const hang = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
export const answer = (status, body, headers) => () => new Response(body, { status, headers });
export const problem = (status, code, headers) =>
  answer(status, JSON.stringify({ status, code, detail: code }), {
    "Content-Type": "application/problem+json",
    ...headers,
  });

/** Passes a reply's body through `transform`, as a TransformStream does. */
export const alter = (transform) => async (send) => {
  const response = await send();
  return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
};
