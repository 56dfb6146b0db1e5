package dev.terrace.server.game;

/**
 * An actor that the game moves. Where no player is within about two chunks it sleeps: it costs nothing, keeps no
 * chunk in memory, and resumes its walk on waking. Terrace implements this, and may add to it.
 */
public interface Npc extends Actor {
    /** Starts along a shortest path to a cell of its level. {@link GameEvent.WalkEnded} tells how that went. */
    void walkTo(int x, int y);

    boolean isWalking();

    boolean isAsleep();

    /** Whether it came from {@link GameMap#spawnSaved}, in this run of the server or an earlier one. */
    boolean isSaved();

    void remove();
}
