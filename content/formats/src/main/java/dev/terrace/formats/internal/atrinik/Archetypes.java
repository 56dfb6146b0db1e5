package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Atrinik's archetypes, which give the objects on maps their default fields. */
final class Archetypes {

    private final Map<String, List<ArchRecord>> partsByName = new HashMap<>();
    private final ReportNotes warnings;

    Archetypes(List<Path> files, ImportMemory memory, ReportNotes warnings) {
        this.warnings = warnings;
        for (Path file : files) {
            ArchReader entries = new ArchReader(file);
            if (entries.isBlank()) {
                warnings.add("archetype files are empty", SourceFiles.name(file));
            }
            List<ArchRecord> parts = new ArrayList<>();
            for (ArchRecord entry = entries.next(); entry != null; entry = entries.next()) {
                if (!entry.isFurtherPart()) {
                    parts = new ArrayList<>();
                    partsByName.put(entry.name(), parts);
                }
                memory.hold(file, entries.recordBytes());
                parts.add(entry);
            }
        }
    }

    /**
     * Combines an object with its archetype. The result holds the object and then its further parts, each at its cell
     * in the map.
     */
    List<AtrinikObject> partsOf(ArchRecord object) {
        int x = coordinate(object, "x");
        int y = coordinate(object, "y");
        List<ArchRecord> parts = partsByName.get(object.name());
        if (parts == null) {
            warnings.add(
                    "objects have only their own fields, since no .arc file defines", SourceNames.quote(object.name()));
            return List.of(new AtrinikObject(object, object, x, y));
        }
        List<AtrinikObject> things = new ArrayList<>(List.of(new AtrinikObject(object, parts.get(0), x, y)));
        for (ArchRecord part : parts.subList(1, parts.size())) {
            things.add(new AtrinikObject(part, part, x + coordinate(part, "x"), y + coordinate(part, "y")));
        }
        return things;
    }

    private static int coordinate(ArchRecord entry, String axis) {
        return entry.number(axis, -FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
    }
}
