package dev.terrace.server.game;

import dev.terrace.world.space.CellPos;

/** Whether an action reaches another level. It must change nothing. */
@FunctionalInterface
public interface VerticalRule {
    /** {@code subject} is the top-left cell of an actor or object that the player sees on another level. */
    boolean reaches(Player player, CellPos subject);
}
