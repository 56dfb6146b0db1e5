// One room in which players only walk. It answers as TerraceHost does. Its argument is a file of "x y" lines.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Room, Server, matchMaker } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const TICK_MS = 50;
const MAX_BACKLOG_MS = 5 * TICK_MS;
const VIEW_RADIUS_CELLS = 24;
const BUCKET_SHIFT = 4;
const STEP = 0;

const Player = schema({ x: t.uint16(), y: t.uint16() }, "Player");
const State = schema({ players: t.map(Player).view() }, "State");

const starts = readFileSync(process.argv[2], "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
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
    this.onMessageBytes(STEP, (client, [dx, dy]) => this.#step(client.userData, dx - 1, dy - 1));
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
    this.broadcastPatch();
    tickMs.push(performance.now() - startMs);
    const nextMs = (startMs - dueMs > MAX_BACKLOG_MS ? startMs : dueMs) + TICK_MS;
    setTimeout(() => this.#tick(nextMs), Math.max(0, nextMs - performance.now()));
  }

  #step(walker, dx, dy) {
    const before = this.#bucketOf(walker);
    walker.player.x = walker.x += dx;
    walker.player.y = walker.y += dy;
    const after = this.#bucketOf(walker);
    if (after !== before) {
      before.splice(before.indexOf(walker), 1);
      after.push(walker);
    }
    this.#updateViews(walker, walker.x - dx, walker.y - dy);
  }

  #updateViews(walker, formerX, formerY) {
    const { x, y } = walker;
    const reach = VIEW_RADIUS_CELLS + 1;
    for (let row = (y - reach) >> BUCKET_SHIFT; row <= (y + reach) >> BUCKET_SHIFT; row++) {
      for (let column = (x - reach) >> BUCKET_SHIFT; column <= (x + reach) >> BUCKET_SHIFT; column++) {
        for (const other of this.#buckets.get(bucketKey(column, row)) ?? []) {
          const sees = inRange(x, y, other);
          if (other !== walker && sees !== inRange(formerX, formerY, other)) {
            const change = sees ? "add" : "remove";
            walker.view[change](other.player);
            other.view[change](walker.player);
          }
        }
      }
    }
  }

  #bucketOf({ x, y }) {
    const key = bucketKey(x >> BUCKET_SHIFT, y >> BUCKET_SHIFT);
    return this.#buckets.get(key) ?? this.#buckets.set(key, []).get(key);
  }
}

// The patches of all views share one buffer.
Encoder.BUFFER_SIZE = 16 << 20;
const transport = new WebSocketTransport({ pingInterval: 0 });
const logger = new console.Console(process.stderr);
const server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
server.define("field", Field);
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
