package dev.terrace.editor.internal.tool;

import dev.terrace.world.map.Role;
import java.util.Locale;

/** Words for what objects do. */
public final class Roles {
    private Roles() {}

    public static String wordFor(Role role) {
        return role instanceof Role.Scenery
                ? "object"
                : role.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
