package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;

/** What an NPC has been told to do. It decides where the NPC heads, and when its walk is over. */
sealed interface Goal permits CellGoal, Pursuit {
    /** What an NPC does in a tick. */
    enum Next {
        MOVE,
        WAIT,
        ARRIVE,
        GIVE_UP
    }

    /** Decides on an NPC that may act in this tick, and gets it a path or asks for one if it has to move. */
    Next review(Walk walk);

    /** Hears that an actor is in the way, and returns whether that has changed where the NPC heads. */
    boolean turnsAsideFor(Walk walk, Body blocker);

    /** Whether a cell is as good as the end of the path, so that a detour may end there. */
    boolean accepts(Body body, int x, int y);

    /** Whether this is the same order as another, which then need not be replaced. */
    boolean repeats(Goal other);
}
