package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameMap;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The custom data of actors and objects, as Lua values. */
final class DataConversion {
    /** Stands for a key that is not set. No script can make this value. */
    private static final Property ABSENT = new Property.Group("absent", Map.of());

    private DataConversion() {}

    /** The key of {@code get(name)} or of {@code set(name, value, audience)}. */
    static DataKey<Property> keyOf(Call call) {
        Audience audience = call.argument(3).or("nobody").constant(Audience.class);
        return new DataKey<>(call.argument(1).bytes(), Property.class, ABSENT, audience);
    }

    static @Nullable Object toLua(Property property, GameMap map) {
        if (property instanceof Property.Text text) {
            return text.value();
        } else if (property instanceof Property.FilePath path) {
            return path.value();
        } else if (property instanceof Property.Whole whole) {
            return whole.value();
        } else if (property instanceof Property.Real real) {
            return real.value();
        } else if (property instanceof Property.Flag flag) {
            return flag.value();
        } else if (property instanceof Property.Colour colour) {
            return Integer.toUnsignedLong(colour.argb());
        } else if (property instanceof Property.Reference reference) {
            MapObject object = map.object(reference.objectId());
            return object == null ? null : Handles.of(map, object);
        } else if (property instanceof Property.Items items) {
            return items.values().stream().map(item -> toLua(item, map)).toList();
        } else if (property instanceof Property.Group group && !group.equals(ABSENT)) {
            Map<String, @Nullable Object> members = new HashMap<>();
            group.members().forEach((name, member) -> members.put(name, toLua(member, map)));
            return members;
        }
        return null;
    }

    static Property fromLua(LuaValue value) {
        if (value.raw() instanceof String text) {
            return new Property.Text(text);
        } else if (value.raw() instanceof Long whole) {
            return new Property.Whole(whole);
        } else if (value.raw() instanceof Double) {
            return new Property.Real(value.number());
        } else if (value.raw() instanceof Boolean flag) {
            return new Property.Flag(flag);
        } else if (!(value.raw() instanceof Map)) {
            throw value.mismatch("a string, a number, a boolean or a table of those");
        } else if (!value.table().keySet().stream().allMatch(String.class::isInstance)) {
            return new Property.Items(
                    value.items().stream().map(DataConversion::fromLua).toList());
        }
        return new Property.Group(
                "",
                value.table().keySet().stream()
                        .map(String.class::cast)
                        .collect(Collectors.toMap(name -> name, name -> fromLua(value.field(name)))));
    }
}
