// node server.js PORT [REDIS_URL]
const { promisify } = require("node:util");
const { RedisPubSub } = require("@boardgame.io/redis-pubsub");
const { Async } = require("boardgame.io/internal");
const { Server, SocketIO } = require("boardgame.io/server");
const redis = require("redis");
const game = require("./game.js");

// boardgame.io has no Redis store of its own. This one does the least that its interface allows:
// one round trip for each call, with no transaction, no check of the version and no expiry.
class RedisStorage extends Async {
  constructor(client) {
    super();
    this.client = client;
    this.hmget = promisify(client.hmget).bind(client);
    this.hset = promisify(client.hset).bind(client);
    this.lrange = promisify(client.lrange).bind(client);
  }

  async connect() {}

  async createMatch(id, { initialState, metadata }) {
    const state = JSON.stringify(initialState);
    await this.hset(id, "initialState", state, "state", state);
    await this.setMetadata(id, metadata);
  }

  setMetadata(id, metadata) {
    return this.hset(id, "metadata", JSON.stringify(metadata));
  }

  setState(id, state, deltalog) {
    const batch = this.client.batch().hset(id, "state", JSON.stringify(state));
    for (const entry of deltalog ?? []) batch.rpush(`${id}:log`, JSON.stringify(entry));
    return new Promise((resolve, reject) => {
      batch.exec((error) => (error ? reject(error) : resolve()));
    });
  }

  async fetch(id, { log, ...wanted }) {
    const names = Object.keys(wanted);
    const values = await this.hmget(id, names);
    const found = {};
    names.forEach((name, place) => (found[name] = JSON.parse(values[place]) ?? undefined));
    if (log) found.log = (await this.lrange(`${id}:log`, 0, -1)).map((each) => JSON.parse(each));
    return found;
  }
}

const [port, url] = process.argv.slice(2);
const connect = () => redis.createClient(url);
const server = Server({
  games: [game],
  origins: [],
  db: url && new RedisStorage(connect()),
  transport: new SocketIO({
    socketOpts: { transports: ["websocket"], perMessageDeflate: false },
    pubSub: url && new RedisPubSub(connect(), connect()),
  }),
});
server.run({ port: { port: Number(port), host: "127.0.0.1" } });
