package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.space.Point;

/**
 * One observer's sight of other actors, made ready for many questions. It answers as {@link SightRules#obstruction} does,
 * but most often by testing one bit. It holds for as long as the observer's {@link SightRules#version} stays the same and the
 * game adds no rule of sight.
 */
public final class ActorSight {
    private final SightRules rules;
    private final Body observer;
    private final FieldOfView field;
    private final int z;

    /** Whether no wall, darkness or rule of the game can hide what the field shows on the observer's level. */
    private final boolean fieldDecides;

    ActorSight(SightRules rules, MapState state, Body observer, FieldOfView field) {
        this.rules = rules;
        this.observer = observer;
        this.field = field;
        z = observer.z();
        fieldDecides = observer.isPlaced()
                && !state.game().limitsSight()
                && (!state.levels().isDark(z) || observer.has(Status.DARK_SIGHT))
                && !hasWallsInView(state, observer);
    }

    /** Whether an actor is placed, covers one cell and is not invisible. */
    public static boolean isOrdinary(SimActor actor) {
        return actor.isPlaced() && actor.sizeCells() == 1 && !actor.has(Status.INVISIBLE);
    }

    public boolean sees(SimActor other) {
        return rules.obstruction(observer, (Body) other) == null;
    }

    /** The same for another actor that {@link #isOrdinary} and stands in this cell. It seldom has to read the actor. */
    public boolean seesOrdinary(SimActor other, int otherX, int otherY, int otherZ) {
        return field.seesClear(otherX, otherY) && ((fieldDecides && otherZ == z) || sees(other));
    }

    /** Whether the field alone says that any such actor in a cell is seen. If not, one may still be. */
    public boolean plainlyShows(int cellX, int cellY, int cellZ) {
        return fieldDecides && cellZ == z && field.seesClear(cellX, cellY);
    }

    private static boolean hasWallsInView(MapState state, Body observer) {
        if (!state.walls().existOn(observer.z())) {
            return false;
        }
        WallIndex walls = state.walls().on(observer.z());
        WallGrid grid = walls.grid();
        Point eye = observer.eye();
        long reach = (state.settings().viewRadiusCells() + 1L) * Point.SUBUNITS_PER_CELL;
        for (int y = grid.cellOf(eye.y() - reach); y <= grid.cellOf(eye.y() + reach); y++) {
            for (int x = grid.cellOf(eye.x() - reach); x <= grid.cellOf(eye.x() + reach); x++) {
                if (!walls.polygons(x, y).isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }
}
