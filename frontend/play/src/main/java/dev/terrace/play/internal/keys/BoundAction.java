package dev.terrace.play.internal.keys;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.world.game.ActionDefinition;

/**
 * One of the game's actions with what sets it off, which is a key, a mouse button or neither.
 *
 * @param key libGDX's code, or {@link #NONE}
 * @param mouseButton the same
 */
public record BoundAction(ActionDefinition definition, int key, int mouseButton) implements HudControl {
    public static final int NONE = -1;

    /** The name of its key or button, or empty. */
    public String keyName() {
        return switch (mouseButton) {
            case Buttons.LEFT -> "Click";
            case Buttons.RIGHT -> "Right click";
            case Buttons.MIDDLE -> "Middle click";
            default -> key == NONE ? "" : requireNonNull(KeyNames.of(key));
        };
    }
}
