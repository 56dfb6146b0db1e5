package dev.terrace.world.internal.object;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** What builders have named so that they can use it again, on any map of the world. An empty one stands for none. */
public sealed interface Preset {
    String name();

    boolean isEmpty();

    /** The empty preset of this kind and name, which also serves as its key. */
    Preset emptied();

    /** The name is the key of a row, and PostgreSQL can store no NUL. */
    private static void checkName(String what, String name) {
        if (WorldLimits.checkName(what, name).chars().anyMatch(Character::isISOControl)) {
            throw new TerraceException(what + " holds a control character");
        }
    }

    /** Objects of which copies are placed together. */
    record Template(String name, List<MapObject> objects) implements Preset {
        public Template {
            checkName("a template's name", name);
            objects = List.copyOf(objects);
        }

        @Override
        public boolean isEmpty() {
            return objects.isEmpty();
        }

        @Override
        public Preset emptied() {
            return new Template(name, List.of());
        }
    }

    /** An enum: the texts that the editor offers for each property of this name. */
    record Choices(String name, List<String> values) implements Preset {
        public Choices {
            checkName("a property's name", name);
            values = List.copyOf(values);
        }

        @Override
        public boolean isEmpty() {
            return values.isEmpty();
        }

        @Override
        public Preset emptied() {
            return new Choices(name, List.of());
        }
    }
}
