package dev.terrace.world.game;

import dev.terrace.world.space.CellPos;
import java.util.List;

/**
 * What a player might try next.
 *
 * @param text in which the name of an action in braces, such as {@code {ascend}}, becomes the player's key for it
 * @param marks cells of the player's map that the window points to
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
