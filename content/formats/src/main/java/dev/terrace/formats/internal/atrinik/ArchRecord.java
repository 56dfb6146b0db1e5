package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One record of a map or an archetype file.
 *
 * @param name in a map, the name of the record's archetype; in an archetype file, the name that it defines
 * @param inventory the names of the records directly inside it
 * @param isFurtherPart whether it is another part of the archetype before it
 */
record ArchRecord(
        Path file, int line, String name, Map<String, String> fields, List<String> inventory, boolean isFurtherPart) {
    String text(String key) {
        return fields.getOrDefault(key, "");
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    /** Reads a field as an integer. An absent field is 0. */
    int number(String key) {
        return number(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int number(String key, int min, int max) {
        try {
            return WorldLimits.checkRange(key, Long.parseLong(fields.getOrDefault(key, "0")), min, max);
        } catch (NumberFormatException e) {
            throw fault(key + " is " + SourceNames.quote(text(key)) + ", which is not a whole number");
        } catch (TerraceException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    FileException fault(String cause) {
        return new FileException(file, line, "in " + SourceNames.quote(name) + ": " + cause);
    }
}
