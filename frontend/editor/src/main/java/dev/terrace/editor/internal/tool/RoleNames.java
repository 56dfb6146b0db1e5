package dev.terrace.editor.internal.tool;

import dev.terrace.world.map.Role;
import java.util.Locale;

/** Names the roles of objects in the user interface. */
public final class RoleNames {
    private RoleNames() {}

    public static String wordFor(Role role) {
        return role instanceof Role.Scenery
                ? "object"
                : role.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
