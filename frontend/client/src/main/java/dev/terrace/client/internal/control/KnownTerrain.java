package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where the player can go, by what its client holds. A cell that it has not been told of is closed. */
record KnownTerrain(
        KnownMap map,
        RemoteActors actors,
        RemoteActor self,
        int terrains,
        Movement movement,
        boolean bodyCollision,
        Set<CellPos> refusedCells) {
    /** The steps to a cell, or towards it if no known way leads there. */
    List<Direction> path(int fromX, int fromY, CellPos target) {
        return new PathFinder()
                .find(ground(), fromX, fromY, target.x(), target.y())
                .steps();
    }

    /** Whether a step looks sure to end in the next cell. */
    boolean isOpen(int x, int y, Direction way) {
        return ground().canMove(x, y, way);
    }

    /** What stops the player under free movement, apart from other actors. */
    Obstacles obstacles() {
        Obstacles terrain =
                Obstacles.of(map.walls().on(self.z()), (x, y) -> map.flags(x, y, self.z()), terrains, self.flying());
        return terrain.withBarred(
                (x, y) -> terrain.barred().contains(x, y) || refusedCells.contains(new CellPos(x, y, self.z())));
    }

    private PathGrid ground() {
        Set<Long> taken = new HashSet<>();
        for (RemoteActor other : actors.all()) {
            if (bodyCollision && other.id() != self.id() && other.z() == self.z()) {
                addCellsTakenBy(other, taken);
            }
        }
        refusedCells.stream()
                .filter(cell -> cell.z() == self.z())
                .forEach(cell -> taken.add(keyOf(cell.x(), cell.y())));
        return PathGrid.of(map::flags, self.z(), terrains, self.flying())
                .fenced(self.flying() ? Obstacles.Flags.NONE : (x, y) -> map.flags(x, y, self.z()))
                .avoiding((x, y) -> taken.contains(keyOf(x, y)))
                .walled(map.walls().on(self.z()), movement);
    }

    /** Adds the cells in whose middle the player would overlap another actor. A free one can overhang its neighbours. */
    private void addCellsTakenBy(RemoteActor other, Set<Long> taken) {
        BodyShape shape = new BodyShape(other.centre(), other.sizeCells());
        int overhang = movement == Movement.FREE ? 1 : 0;
        for (int y = other.y() - overhang; y < other.y() + other.sizeCells() + overhang; y++) {
            for (int x = other.x() - overhang; x < other.x() + other.sizeCells() + overhang; x++) {
                if (shape.overlaps(new BodyShape(Point.centreOf(x, y), 1))) {
                    taken.add(keyOf(x, y));
                }
            }
        }
    }

    private static long keyOf(int x, int y) {
        return (long) x << Integer.SIZE | Integer.toUnsignedLong(y);
    }
}
