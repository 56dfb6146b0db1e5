package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.BodyRegistry;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;

/** Decides where other actors are in an actor's way: by whole cells on a grid, and by exact shapes under free movement. */
public final class BodyCollisions {
    private final LevelStack levels;
    private final BodyRegistry bodies;

    BodyCollisions(MapState state) {
        this.levels = state.levels();
        this.bodies = state.bodies();
    }

    /** Whether an actor would overlap another if it were in a cell. */
    public boolean isOccupied(Body body, int x, int y, int z) {
        MapDefinition map = levels.map();
        if (map.actorsOverlap()) {
            return false;
        }
        if (map.movement() == Movement.GRID) {
            return bodies.isOccupied(body, x, y, z);
        }
        BodyShape shape = new BodyShape(body.centreIn(x, y), body.sizeCells());
        return near(body, x, y, z, body.sizeCells()).stream().anyMatch(shape::overlaps);
    }

    /** Whether a step to a neighbouring cell would end in another actor, or pass through one. */
    boolean blockStep(Body body, int toX, int toY) {
        if (isOccupied(body, toX, toY, body.z())) {
            return true;
        }
        return levels.map().movement() == Movement.FREE
                && near(body, toX, toY, body.z(), 2).stream()
                        .anyMatch(other -> other.liesBetween(body.motion().centre(), Point.centreOf(toX, toY)));
    }

    /** The shapes of the actors that this one collides with, and that have a cell within a distance of a place. */
    List<BodyShape> near(Body body, int x, int y, int z, int distanceCells) {
        if (levels.map().actorsOverlap()) {
            return List.of();
        }
        List<BodyShape> shapes = new ArrayList<>();
        bodies.forEachNear(x, y, z, distanceCells, other -> {
            if (other.id() != body.id()) {
                shapes.add(other.shape());
            }
        });
        return shapes;
    }
}
