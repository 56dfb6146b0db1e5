package dev.terrace.server.game;

/**
 * An actor that the game moves. While it has no order and no player is within about two chunks, it sleeps: it
 * costs nothing, and keeps no chunk in memory. Each order replaces the last. docs/npcs.md has the rules. Terrace implements this, and may add to it.
 */
public interface Npc extends Actor {
    /** Starts along a short path to a cell of its level. {@link GameEvent.WalkEnded} tells how that went. */
    void walkTo(int x, int y);

    /** Follows an actor to the next cell, on this level. */
    default void follow(Actor target) {
        follow(target, Following.CLOSELY);
    }

    /**
     * Keeps near an actor until it gets another order. If it has to give up, because the other is gone, too far away or
     * out of its reach, {@link GameEvent.WalkEnded} tells of that.
     */
    void follow(Actor target, Following how);

    /** Ends its order, without an event. */
    void stop();

    /** Whether it has an order, or goes back to its place after it has made way for another NPC. */
    boolean isWalking();

    /** Whether it stays awake with no order and no player near, as a tower must that is to see and be hit. */
    void keepAwake(boolean on);

    boolean isAsleep();

    /** Whether it came from {@link GameMap#spawnSaved}, in this run of the server or an earlier one. */
    boolean isSaved();

    void remove();
}
