package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The definitions that objects on maps start from. */
final class Archetypes {

    private final Map<String, List<Entry>> partsByName = new HashMap<>();
    private final Notes warnings;

    Archetypes(List<Path> files, Notes warnings) {
        this.warnings = warnings;
        for (Path file : files) {
            Entries entries = new Entries(file);
            if (entries.isBlank()) {
                warnings.add("archetype files are empty", SourceFiles.name(file));
            }
            List<Entry> parts = new ArrayList<>();
            for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
                if (!entry.isFurtherPart()) {
                    parts = new ArrayList<>();
                    partsByName.put(entry.name(), parts);
                }
                parts.add(entry);
            }
        }
    }

    /** An object, and then its further parts, at their cells in its map. */
    List<Thing> thingsOf(Entry object) {
        int x = coordinate(object, "x");
        int y = coordinate(object, "y");
        List<Entry> parts = partsByName.get(object.name());
        if (parts == null) {
            warnings.add("objects have only their own fields, since no .arc file defines", Words.quote(object.name()));
            return List.of(new Thing(object, object, x, y));
        }
        List<Thing> things = new ArrayList<>(List.of(new Thing(object, parts.get(0), x, y)));
        for (Entry part : parts.subList(1, parts.size())) {
            things.add(new Thing(part, part, x + coordinate(part, "x"), y + coordinate(part, "y")));
        }
        return things;
    }

    private static int coordinate(Entry entry, String axis) {
        return entry.number(axis, -FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
    }
}
