package dev.terrace.sim.internal.model;

import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.space.CellBox;

/**
 * The rules that a game adds to the simulation's own. They are called on the thread that ticks the map, and must change
 * nothing.
 */
public interface GameRules {
    GameRules NONE = new GameRules() {
        @Override
        public boolean limitsSight() {
            return false;
        }
    };

    /** Whether an observer may see another actor, when all the other rules of sight allow it. */
    default boolean allowsSight(SimActor observer, SimActor other) {
        return true;
    }

    /** Whether {@link #allowsSight} can ever return false. If it cannot, callers may cache what is seen. */
    default boolean limitsSight() {
        return true;
    }

    /** Whether a level of another map, to which a portal leads, lets in only those whom it has admitted. */
    default boolean isPrivate(String map, int z) {
        return false;
    }

    /** The vertical rule: whether an action reaches a visible subject on another level. By default none does. */
    default boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox subjectCells, int subjectZ) {
        return false;
    }
}
