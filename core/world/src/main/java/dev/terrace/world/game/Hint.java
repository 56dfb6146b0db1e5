package dev.terrace.world.game;

import dev.terrace.world.space.CellPos;
import java.util.List;

/**
 * A suggestion of what a player might try next.
 *
 * @param text the suggestion, in which the name of an action in braces, such as {@code {ascend}}, is replaced by the
 *     player's key for it
 * @param marks the cells of the player's map that the window points to
 */
public record Hint(String text, List<CellPos> marks) {
    public static final Hint NONE = of("");

    public Hint {
        marks = List.copyOf(marks);
    }

    public static Hint of(String text, CellPos... marks) {
        return new Hint(text, List.of(marks));
    }
}
