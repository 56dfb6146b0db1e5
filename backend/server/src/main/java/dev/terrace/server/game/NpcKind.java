package dev.terrace.server.game;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Terrain;
import java.util.Set;

/**
 * What an NPC is.
 *
 * @param appearance the name of its sprite
 * @param sizeCells the side of its square footprint
 * @param terrains the floors that it can stand on
 * @param flies whether it starts in flight
 */
public record NpcKind(String name, String appearance, int sizeCells, Set<Terrain> terrains, boolean flies) {
    public NpcKind {
        WorldLimits.checkName("an NPC's name", name);
        WorldLimits.checkRange("an NPC's size", sizeCells, 1, SimLimits.MAX_ACTOR_SIDE_CELLS);
        terrains = Set.copyOf(terrains);
    }

    /** One cell in size, walking on land. */
    public static NpcKind of(String name, String appearance) {
        return new NpcKind(name, appearance, 1, Set.of(Terrain.LAND), false);
    }

    public NpcKind withSizeCells(int sizeCells) {
        return new NpcKind(name, appearance, sizeCells, terrains, flies);
    }

    public NpcKind withTerrains(Set<Terrain> terrains) {
        return new NpcKind(name, appearance, sizeCells, terrains, flies);
    }

    public NpcKind flying() {
        return new NpcKind(name, appearance, sizeCells, terrains, true);
    }
}
