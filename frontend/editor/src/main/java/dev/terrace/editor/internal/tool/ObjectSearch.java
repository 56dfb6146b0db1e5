package dev.terrace.editor.internal.tool;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Finds the objects that have all the words of a query in their name, kind, role, picture or properties. A word such as #12 is an id. */
public final class ObjectSearch {
    private record Indexed(MapObject object, String text) {}

    private Map<Integer, Indexed> index = Map.of();

    public List<MapObject> find(List<MapObject> objects, String query) {
        if (query.isBlank()) {
            return objects;
        }
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(query.toLowerCase(Locale.ROOT))
                .toList();
        Map<Integer, Indexed> renewed = new HashMap<>();
        List<MapObject> found = new ArrayList<>();
        for (MapObject object : objects) {
            Indexed old = index.get(object.id());
            Indexed indexed = old != null && old.object().equals(object) ? old : new Indexed(object, textOf(object));
            renewed.put(object.id(), indexed);
            if (words.stream()
                    .allMatch(word -> indexed.text().contains(word)
                            || (word.startsWith("#") && word.equals("#" + object.id())))) {
                found.add(object);
            }
        }
        index = renewed;
        return found;
    }

    /** The name of its sprite or its tile, or "". */
    public static String pictureOf(MapObject object) {
        if (object.role() instanceof Role.Npc npc) {
            return npc.sprite();
        }
        return object.tile() == null ? "" : object.tile().type();
    }

    private static String textOf(MapObject object) {
        StringJoiner text = new StringJoiner(" ")
                .add(object.name())
                .add(object.kind())
                .add(RoleNames.wordFor(object.role()))
                .add(pictureOf(object));
        if (object.role() instanceof Role.Portal portal && portal.map() != null) {
            text.add(portal.map());
        }
        object.properties()
                .forEach((name, value) ->
                        text.add(value instanceof Property.Text words ? name + " " + words.value() : name));
        return text.toString().toLowerCase(Locale.ROOT);
    }
}
