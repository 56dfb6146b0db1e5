package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One record of a map or an archetype file.
 *
 * @param name of its archetype, or in an archetype file its own
 * @param inventory the names of the records directly inside it
 * @param isFurtherPart whether it continues the archetype before it
 */
record Entry(
        Path file, int line, String name, Map<String, String> fields, List<String> inventory, boolean isFurtherPart) {
    String text(String key) {
        return fields.getOrDefault(key, "");
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    /** A whole number, which is 0 if it is left out. */
    int number(String key) {
        return number(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int number(String key, int min, int max) {
        try {
            return WorldLimits.checkRange(key, Long.parseLong(fields.getOrDefault(key, "0")), min, max);
        } catch (NumberFormatException e) {
            throw fault(key + " is " + Words.quote(text(key)) + ", which is not a whole number");
        } catch (TerraceException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    FileFault fault(String cause) {
        return new FileFault(file, line, "in " + Words.quote(name) + ": " + cause);
    }
}
