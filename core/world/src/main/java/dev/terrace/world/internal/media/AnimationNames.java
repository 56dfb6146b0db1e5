package dev.terrace.world.internal.media;

import dev.terrace.world.space.Direction;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The names of animations. Artists spell them in many ways, and clients get only the canonical one. */
public final class AnimationNames {
    public static final String IDLE = "idle";
    public static final String WALK = "walk";
    public static final String FLY = "fly";

    private AnimationNames() {}

    /** Turns {@code "Walking_Up"} into {@code "walk-north"}. A direction alone is a walk in that direction. */
    public static String canonical(String name) {
        String plain = name.trim()
                .replaceAll("([a-z])([A-Z])", "$1-$2")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[ _-]+", "-");
        int dash = plain.lastIndexOf('-');
        Direction way = direction(plain.substring(dash + 1));
        return way == null ? action(plain) : facing(dash < 0 ? WALK : action(plain.substring(0, dash)), way);
    }

    /** The name of an action's animation for one of the four main directions on the screen. */
    public static String facing(String action, Direction way) {
        return action + (way.dx() > 0 ? "-east" : way.dx() < 0 ? "-west" : way.dy() < 0 ? "-north" : "-south");
    }

    /** A canonical name without its direction. */
    public static String actionOf(String name) {
        int dash = name.lastIndexOf('-');
        Direction way = dash < 0 ? null : direction(name.substring(dash + 1));
        return way != null && name.equals(facing(name.substring(0, dash), way)) ? name.substring(0, dash) : name;
    }

    /** The direction on the screen that a word stands for, or null. */
    public static @Nullable Direction direction(String word) {
        return switch (word) {
            case "north", "n", "up", "back" -> Direction.N;
            case "east", "e", "right", "side" -> Direction.E;
            case "south", "s", "down", "front" -> Direction.S;
            case "west", "w", "left" -> Direction.W;
            default -> null;
        };
    }

    private static String action(String word) {
        return switch (word) {
            case "stand", "standing" -> IDLE;
            case "walking", "move", "moving" -> WALK;
            case "flying" -> FLY;
            default -> word;
        };
    }
}
