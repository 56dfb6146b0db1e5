package dev.terrace.server.internal.game;

import dev.terrace.server.game.Npc;
import dev.terrace.sim.internal.GroupOrders;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Checks a game's order for a group of NPCs, and gives each of them its part. */
final class GroupMoves {
    private GroupMoves() {}

    static void send(String map, Collection<? extends Npc> npcs, int x, int y) {
        WorldLimits.checkRange("the number of NPCs in a group", npcs.size(), 0, SimLimits.MAX_GROUP_NPCS);
        CellPos goal = new CellPos(x, y, 0);
        Map<Integer, NpcHandle> byBodyId = new LinkedHashMap<>();
        Map<Integer, List<GroupOrders.Member>> byLevel = new TreeMap<>();
        for (Npc each : npcs) {
            NpcHandle npc = (NpcHandle) each;
            if (npc.isGone() || byBodyId.put(npc.actor().bodyId(), npc) != null) {
                continue;
            }
            if (!npc.mapName().equals(map)) {
                throw new TerraceException(npc.name() + " is on map " + npc.mapName() + ", not on " + map);
            }
            CellPos at = npc.position();
            byLevel.computeIfAbsent(at.z(), z -> new ArrayList<>())
                    .add(new GroupOrders.Member(npc.actor().bodyId(), at.x(), at.y(), npc.sizeCells()));
        }
        // Those that sleep wake in the order of their arrival, so that of two on one cell the older one gets it.
        byLevel.values().stream()
                .flatMap(members -> GroupOrders.of(members, goal.x(), goal.y()).stream())
                .sorted(Comparator.comparingInt(SimInput.Gather::actorId))
                .forEach(order ->
                        Objects.requireNonNull(byBodyId.get(order.actorId())).give(order));
    }
}
