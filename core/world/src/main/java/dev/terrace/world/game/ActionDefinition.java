package dev.terrace.world.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.Locale;

/**
 * An action that a game offers to its players. Every stock client binds it to its key and shows it as a button, and the
 * server checks its reach, sight and cooldown. Immutable.
 *
 * @param label the text of its button
 * @param key the name of a key, such as {@code q} or {@code space}; {@link #MOUSE_LEFT}, {@link #MOUSE_RIGHT} or {@link
 *     #MOUSE_MIDDLE}; or empty for none. It is kept in lower case, and other usual names of the mouse buttons, such as
 *     {@code mouse1} or {@code right click}, become those three.
 * @param reachCells how far it reaches from the player's centre. With 0, an aimed action reaches as far as the player
 *     sees, and any other reaches a subject that the player touches.
 * @param cooldownTicks how long after one use the next is allowed
 * @param aimed whether it is aimed at a point, and not at an actor or object
 * @param shotSpeedCells the speed, in cells a second, of the projectile that it launches, or 0. With it a client shows
 *     even a player's first shot before the server has answered.
 */
public record ActionDefinition(
        ActionType type,
        String label,
        String key,
        double reachCells,
        int cooldownTicks,
        boolean aimed,
        double shotSpeedCells) {
    public static final String MOUSE_LEFT = "mouse_left";
    public static final String MOUSE_RIGHT = "mouse_right";
    public static final String MOUSE_MIDDLE = "mouse_middle";

    /** At this speed a shot flies the longest range within a tick. */
    private static final int MAX_SHOT_SPEED_CELLS = 20 * WorldLimits.MAX_RANGE_CELLS;

    public ActionDefinition {
        WorldLimits.checkRange(
                "the length of an action's label", label.length(), 1, WorldLimits.MAX_ACTION_LABEL_CHARS);
        WorldLimits.checkRange("the length of an action's key", key.length(), 0, WorldLimits.MAX_ACTION_LABEL_CHARS);
        WorldLimits.checkRange("an action's reach in cells", reachCells, 0, WorldLimits.MAX_RANGE_CELLS);
        WorldLimits.checkRange("an action's cooldown in ticks", cooldownTicks, 0, Integer.MAX_VALUE);
        WorldLimits.checkRange("an action's shot speed in cells a second", shotSpeedCells, 0, MAX_SHOT_SPEED_CELLS);
        if (aimed && type.isBuiltIn()) {
            throw new TerraceException(type.name() + " is a built-in action, and cannot be aimed");
        }
        key = normalised(key);
    }

    /** An action with no key, reach or cooldown, which is not aimed. */
    public static ActionDefinition of(ActionType type, String label) {
        return new ActionDefinition(type, label, "", 0, 0, false, 0);
    }

    public ActionDefinition withKey(String key) {
        return new ActionDefinition(type, label, key, reachCells, cooldownTicks, aimed, shotSpeedCells);
    }

    public ActionDefinition withReachCells(double reachCells) {
        return new ActionDefinition(type, label, key, reachCells, cooldownTicks, aimed, shotSpeedCells);
    }

    public ActionDefinition withCooldownTicks(int cooldownTicks) {
        return new ActionDefinition(type, label, key, reachCells, cooldownTicks, aimed, shotSpeedCells);
    }

    public ActionDefinition asAimed() {
        return new ActionDefinition(type, label, key, reachCells, cooldownTicks, true, shotSpeedCells);
    }

    public ActionDefinition withShotSpeedCells(double shotSpeedCells) {
        return new ActionDefinition(type, label, key, reachCells, cooldownTicks, aimed, shotSpeedCells);
    }

    /** Whether it can only be done to an actor or object. An action of a game's own with no reach can also be done to nothing. */
    public boolean needsSubject() {
        return !aimed && (reachCells > 0 || type.isBuiltIn());
    }

    private static String normalised(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        return switch (lower.replaceAll("[ _-]|button", "")) {
            case "mouse", "click", "mouse1", "mouseleft", "leftmouse", "leftclick", "lmb" -> MOUSE_LEFT;
            case "mouse2", "mouseright", "rightmouse", "rightclick", "rmb" -> MOUSE_RIGHT;
            case "mouse3", "mousemiddle", "middlemouse", "middleclick", "mmb" -> MOUSE_MIDDLE;
            default -> lower;
        };
    }
}
