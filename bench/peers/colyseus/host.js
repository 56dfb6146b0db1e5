// One room in which players only walk. It answers as TerraceHost does. Its arguments are a file of "x y" lines and, for
// free movement, the side of the field in cells.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Room, Server, matchMaker } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Body, CELL } from "./body.js";

const TICK_MS = 50;
const MAX_BACKLOG_MS = 5 * TICK_MS;
const VIEW_RADIUS_CELLS = 24;
const BUCKET_SHIFT = 4;
const STEP = 0;
const STEER = 1;
// Free places are sent in half units, as Terrace sends those at a distance.
const HALF_UNIT = 128;

const Player = schema({ x: t.uint16(), y: t.uint16() }, "Player");
const State = schema({ players: t.map(Player).view() }, "State");

const starts = readFileSync(process.argv[2], "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const freeSideCells = Number(process.argv[3] ?? 0);
const tickMs = [];

const inRange = (x, y, other) => (x - other.x) ** 2 + (y - other.y) ** 2 <= VIEW_RADIUS_CELLS ** 2;
const bucketKey = (column, row) => row * 4096 + column;

/** Views change only around a player who moves, and only for the pairs that cross the edge of the range. */
class Field extends Room {
  state = new State();
  autoDispose = false;
  seatReservationTimeout = 120;
  #buckets = new Map();

  onCreate() {
    this.patchRate = null;
    this.onMessageBytes(STEP, ({ userData: walker }, [dx, dy]) => {
      this.moveTo(walker, (walker.player.x += dx - 1), (walker.player.y += dy - 1));
    });
    this.#tick(performance.now());
  }

  onJoin(client, { number }) {
    const [x, y] = starts[number];
    const walker = { x, y, player: new Player({ x, y }), view: new StateView() };
    client.userData = walker;
    client.view = walker.view;
    this.state.players.set(`bot${number}`, walker.player);
    this.#updateViews(walker, -Infinity, -Infinity);
    this.#bucketOf(walker).push(walker);
  }

  // In place of the room's own interval, which drifts below 20 ticks a second.
  #tick(dueMs) {
    const startMs = performance.now();
    this.simulate();
    this.broadcastPatch();
    tickMs.push(performance.now() - startMs);
    const nextMs = (startMs - dueMs > MAX_BACKLOG_MS ? startMs : dueMs) + TICK_MS;
    setTimeout(() => this.#tick(nextMs), Math.max(0, nextMs - performance.now()));
  }

  simulate() {}

  /** Calls `visit` for at least the walkers within some cells of one. */
  forEachNear({ x, y }, reach, visit) {
    for (let row = (y - reach) >> BUCKET_SHIFT; row <= (y + reach) >> BUCKET_SHIFT; row++) {
      for (let column = (x - reach) >> BUCKET_SHIFT; column <= (x + reach) >> BUCKET_SHIFT; column++) {
        this.#buckets.get(bucketKey(column, row))?.forEach(visit);
      }
    }
  }

  moveTo(walker, x, y) {
    const { x: formerX, y: formerY } = walker;
    const before = this.#bucketOf(walker);
    walker.x = x;
    walker.y = y;
    const after = this.#bucketOf(walker);
    if (after !== before) {
      before.splice(before.indexOf(walker), 1);
      after.push(walker);
    }
    this.#updateViews(walker, formerX, formerY);
  }

  #updateViews(walker, formerX, formerY) {
    const { x, y } = walker;
    this.forEachNear(walker, VIEW_RADIUS_CELLS + 1, (other) => {
      const sees = inRange(x, y, other);
      if (other !== walker && sees !== inRange(formerX, formerY, other)) {
        const change = sees ? "add" : "remove";
        walker.view[change](other.player);
        other.view[change](walker.player);
      }
    });
  }

  #bucketOf({ x, y }) {
    const key = bucketKey(x >> BUCKET_SHIFT, y >> BUCKET_SHIFT);
    return this.#buckets.get(key) ?? this.#buckets.set(key, []).get(key);
  }
}

/** The same room, in which each player steers a round body, once a tick, and is also told of its own place. */
class FreeField extends Field {
  #walkers = [];

  onCreate() {
    super.onCreate();
    this.onMessageBytes(STEER, (client, thrust) => client.userData.steers.push(Int8Array.from(thrust)));
  }

  onJoin(client, options) {
    super.onJoin(client, options);
    const walker = client.userData;
    walker.steers = [];
    walker.body = new Body(walker.x, walker.y, freeSideCells);
    walker.view.add(walker.player);
    this.#show(walker);
    this.#walkers.push(walker);
  }

  simulate() {
    for (const walker of this.#walkers) {
      const thrust = walker.steers.shift();
      if (thrust) {
        walker.body.steer(thrust[0], thrust[1]);
        this.forEachNear(walker, 2, (other) => other !== walker && walker.body.slideAlong(other.body));
        this.#show(walker);
      }
    }
  }

  #show(walker) {
    const { x, y } = walker.body;
    walker.player.x = Math.floor(x / HALF_UNIT);
    walker.player.y = Math.floor(y / HALF_UNIT);
    if (Math.floor(x / CELL) !== walker.x || Math.floor(y / CELL) !== walker.y) {
      this.moveTo(walker, Math.floor(x / CELL), Math.floor(y / CELL));
    }
  }
}

// The patches of all views share one buffer.
Encoder.BUFFER_SIZE = 16 << 20;
const transport = new WebSocketTransport({ pingInterval: 0 });
const logger = new console.Console(process.stderr);
const server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
server.define("field", freeSideCells > 0 ? FreeField : Field);
await server.listen(0, "127.0.0.1", 4096);
await matchMaker.createRoom("field", {});
console.log(String(transport.server.address().port));

let lapCpuMs = 0;
for await (const question of createInterface({ input: process.stdin })) {
  if (question === "compiling") {
    // V8 does not say, and is done within the least warm-up.
    console.log("0");
    continue;
  }
  if (question === "heap") {
    globalThis.gc();
    console.log(String(process.memoryUsage().heapUsed / 1e6));
    continue;
  }
  const { user, system } = process.cpuUsage();
  const cpuMs = (user + system) / 1000;
  console.log([cpuMs - lapCpuMs, ...tickMs.splice(0)].join(" "));
  lapCpuMs = cpuMs;
}
process.exit();
