package dev.terrace.protocol.internal.message;

import dev.terrace.world.space.CellPos;
import java.util.List;

/**
 * The faults of authoring that a check of the world has found.
 *
 * @param unlisted how many more there are than the server has sent
 */
public record CheckReport(List<Fault> faults, int unlisted) {
    /** One fault. {@code place} names the object or level in words, and {@code at} is a cell from which to look at it. */
    public record Fault(String map, CellPos at, String place, String problem) {}

    public CheckReport {
        faults = List.copyOf(faults);
    }
}
