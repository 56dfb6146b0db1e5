package dev.terrace.world.game;

import dev.terrace.world.WorldLimits;
import java.util.List;

/**
 * Something that a player does to an actor or an object that it sees. A game defines an action of its own by giving a
 * new name. Such an action needs reach, as a strike does, unless an {@link ActionDefinition} says otherwise.
 */
public record ActionType(String name) {
    public static final ActionType TARGET = new ActionType("target");
    public static final ActionType EXAMINE = new ActionType("examine");
    public static final ActionType STRIKE = new ActionType("strike");
    public static final ActionType USE = new ActionType("use");
    public static final ActionType PICK_UP = new ActionType("pick_up");
    public static final ActionType TALK = new ActionType("talk");

    public ActionType {
        WorldLimits.checkName("an action's name", name);
    }

    /** Whether it is one of the constants above, for which the engine has rules of its own. */
    public boolean isBuiltIn() {
        return List.of(TARGET, EXAMINE, STRIKE, USE, PICK_UP, TALK).contains(this);
    }
}
