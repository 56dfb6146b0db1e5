package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.source.SourceFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One map of a game, before it is read.
 *
 * @param part what tells it from the other maps of its file, or an empty string if there are none
 * @param title what its author calls it, such as its file's name without the extension
 * @param position where it lies among the others, or null if the game does not say
 */
public record PlannedMap(
        Path file, String part, String title, @Nullable Position position) {
    /**
     * The top-left corner of a map in a game's overview.
     *
     * @param depth only maps with the same depth are neighbours
     * @param widthPx like {@code heightPx}, 0 if the map's own bounds give it
     */
    public record Position(long xPx, long yPx, int depth, int widthPx, int heightPx) {}

    public static PlannedMap ofFile(Path file, @Nullable Position position) {
        return new PlannedMap(file, "", SourceFiles.stem(SourceFiles.name(file)), position);
    }
}
