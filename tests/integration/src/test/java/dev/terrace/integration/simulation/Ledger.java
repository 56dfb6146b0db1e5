package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Holds what is on disk of the players against what they have done. */
final class Ledger {
    private static final int SECOND_TICKS = GameWorld.TICKS_PER_SECOND;

    private final List<String> names;
    private final Trade trade;
    private final Map<String, Deque<String>> trails = new HashMap<>();
    private final Map<List<Object>, BitSet> explored = new HashMap<>();
    private int savedDeals;

    Ledger(List<String> names, Trade trade) {
        this.trade = trade;
        this.names = names;
    }

    int savedDeals() {
        return savedDeals;
    }

    /** Notes where each was in the last second. */
    void follow(Server server) {
        for (String name : names) {
            OnlinePlayer player = server.players().named(name);
            if (player == null) {
                trails.remove(name);
                continue;
            }
            Deque<String> trail = trails.computeIfAbsent(name, key -> new ArrayDeque<>());
            // A player who is on the way through a portal is saved at its far end.
            trail.addFirst(placeOf(player.actor().stateAfterChanges()));
            if (trail.size() > SECOND_TICKS + 1) {
                trail.removeLast();
            }
        }
    }

    /** A server that stops runs a last tick, which nobody follows. */
    void forgetTrails() {
        trails.clear();
    }

    void audit(Disk disk) {
        int deals = 0;
        for (String name : names) {
            ActorState saved = disk.real().player(name);
            if (saved != null) {
                deals += Trade.DEALS.read(saved.profile().data());
            }
            Deque<String> trail = trails.get(name);
            if (trail != null && trail.size() > SECOND_TICKS && disk.ticksSinceFailure() > 2 * SECOND_TICKS) {
                DURABILITY.require(
                        saved != null && trail.contains(placeOf(saved)),
                        "more than a second of %s's movement is not saved",
                        name);
            }
            auditMemories(disk.real(), name);
        }
        DURABILITY.require(deals >= savedDeals, "a saved deal was undone");
        savedDeals = deals;
        trade.audit(disk.real(), names);
    }

    /** The disk has the milestone of every tick up to its clock, though none was in memory then, and no later one. */
    static void auditMilestones(WorldStore store, Town town) {
        Long last = town.milestoneTicks().floor(store.clockTicks());
        Long next = town.milestoneTicks().higher(store.clockTicks());
        DURABILITY.require(
                last == null || hasMilestone(store, last),
                "tick %d is saved without the game's edit of a far cell",
                last);
        DURABILITY.require(next == null || !hasMilestone(store, next), "a game's edit is saved before its tick");
    }

    private static boolean hasMilestone(WorldStore store, long tick) {
        return store.chunk(Town.ROAD, Town.milestoneOf(tick).chunk()) != null;
    }

    private void auditMemories(WorldStore store, String name) {
        for (int corner = 0; corner < 4; corner++) {
            ChunkPos pos = new ChunkPos(-(corner % 2), -(corner / 2), 0);
            PackedMemory memory = store.memory(name, Town.TOWN, pos);
            Chunk chunk = memory == null ? Chunk.EMPTY : memory.unpack();
            BitSet known = new BitSet();
            IntStream.range(0, ChunkPos.CELLS)
                    .filter(cell -> !chunk.get(0, cell).isEmpty())
                    .forEach(known::set);
            BitSet forgotten = Objects.requireNonNullElseGet(explored.put(List.of(name, pos), known), BitSet::new);
            forgotten.andNot(known);
            DURABILITY.require(
                    forgotten.isEmpty(),
                    "%s has forgotten %d explored cells of chunk %s",
                    name,
                    forgotten.cardinality(),
                    pos);
        }
    }

    private static String placeOf(ActorState player) {
        return player.map() + " " + player.position() + " " + player.exactPosition();
    }
}
