package dev.terrace.formats;

import dev.terrace.world.map.MapDefinition;
import java.util.List;

/**
 * The outcome of an import.
 *
 * @param omitted what the source holds and the map does not, one line for each kind
 * @param warnings what was carried over, but may not be what its author meant
 * @param play what blocks, where players start, and why
 */
public record ImportReport(
        MapDefinition map, long tiles, int objects, List<String> omitted, List<String> warnings, PlayNotes play) {
    public ImportReport {
        omitted = List.copyOf(omitted);
        warnings = List.copyOf(warnings);
    }
}
