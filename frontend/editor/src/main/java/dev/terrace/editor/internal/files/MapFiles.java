package dev.terrace.editor.internal.files;

import dev.terrace.world.internal.object.Preset;
import java.nio.file.Path;
import java.util.List;

/**
 * Imports maps into the world that is being edited, and exports them. Each method waits for the disk, so a worker calls it.
 * It returns the lines of a report, or throws a {@code TerraceException} and changes nothing.
 */
public interface MapFiles {
    /** Adds a map. It never replaces one. */
    List<String> importMap(Path source, String name);

    /** The templates and choices that the classes and enums of a Tiled project stand for. It changes nothing. */
    List<Preset> presetsOf(Path project);

    /** Writes a map for Tiled. */
    List<String> exportMap(String name, Path destination, boolean overwrite);
}
