package dev.terrace.editor.internal.tool;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Names the roles of objects in the user interface. */
public final class RoleNames {
    private RoleNames() {}

    public static String wordFor(Role role) {
        if (role instanceof Role.Npc npc) {
            return npc.count() > 1 ? "spawner" : "NPC";
        }
        return role instanceof Role.Scenery
                ? "object"
                : role.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Each kind of role by its name, with the settings that an object starts with when it is given that. */
    public static Map<String, Role> choices(EditorState state) {
        Map<String, Role> roles = new LinkedHashMap<>();
        roles.put("None", new Role.Scenery());
        roles.put("Spawn", new Role.Spawn());
        roles.put("Door", new Role.Door(false, null));
        roles.put(
                "Portal",
                new Role.Portal(null, Objects.requireNonNullElse(state.map().spawn(), CellPos.ORIGIN)));
        roles.put("Plate", new Role.Plate());
        roles.put("Trigger", new Role.Trigger());
        roles.put("Light", new Role.Light(PlaceTool.USUAL_LIGHT_RADIUS_CELLS));
        roles.put("Wall", state.wall());
        roles.put("NPC or spawner", Role.Npc.of(state.sprite()));
        return roles;
    }
}
