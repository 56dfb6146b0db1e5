package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.sim.internal.path.Ground;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plans the player's paths over what its client holds. A cell that it has not been told of is closed. */
record KnownWays(KnownMap map, RemoteActors actors, RemoteActor self) {
    /** The steps to a cell, or towards it if no known way leads there. */
    List<Direction> pathTo(CellPos target) {
        Set<Long> taken = new HashSet<>();
        for (RemoteActor other : actors.all()) {
            if (other.id() == self.id() || other.z() != self.z()) {
                continue;
            }
            for (int i = 0; i < other.sizeCells() * other.sizeCells(); i++) {
                taken.add(keyOf(other.x() + i % other.sizeCells(), other.y() + i / other.sizeCells()));
            }
        }
        Ground ground = Ground.of(map::flags, self.z(), CellFlags.LAND, self.flying())
                .avoiding((x, y) -> taken.contains(keyOf(x, y)));
        return PathFinder.find(ground, self.x(), self.y(), target.x(), target.y())
                .steps();
    }

    private static long keyOf(int x, int y) {
        return (long) x << Integer.SIZE | Integer.toUnsignedLong(y);
    }
}
