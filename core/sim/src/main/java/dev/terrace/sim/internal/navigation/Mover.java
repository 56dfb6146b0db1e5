package dev.terrace.sim.internal.navigation;

/** Moves an NPC for one tick in which it may act. */
interface Mover {
    /** Moves it along its path. */
    void move(Walk walk);

    /** Moves it towards its destination, straight or just past an obstacle, so that an NPC whose search has to wait does not stand still. */
    void moveWithoutPath(Walk walk);
}
