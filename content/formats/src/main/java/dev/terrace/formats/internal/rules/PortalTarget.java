package dev.terrace.formats.internal.rules;

import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/**
 * Where a portal leads, in its author's words.
 *
 * @param file the other map's file or name, or empty for the portal's own map
 * @param cell the cell to arrive in, or null if {@code entry} says where
 * @param entry the name of the object to arrive at, or empty for the place where players start
 */
public record PortalTarget(String file, @Nullable CellPos cell, String entry) {
    public static PortalTarget toCell(String file, CellPos cell) {
        return new PortalTarget(file, cell, "");
    }

    public static PortalTarget toEntry(String file, String entry) {
        return new PortalTarget(file, null, entry);
    }
}
