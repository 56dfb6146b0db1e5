package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.map.Policy;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One map, by its header. */
final class MapFile {
    /**
     * What a name such as {@code temple_1_0_-2} says.
     *
     * @param family what the names of maps on the same grid share, with their folder
     */
    record Named(Path family, int x, int y, int z) {}

    private static final String NUMBER = "_(0|-?[1-9]\\d{0,5})";
    private static final Pattern COORDINATES = Pattern.compile("(.+?)" + NUMBER + NUMBER + "(?:" + NUMBER + ")?");

    /** The light of each {@code darkness} from 1 to 7 is twice that of the one before. */
    private static final int FULL_LIGHT = 1280;

    private static final int BRIGHTEST_DARKNESS = 7;

    /** Atrinik's players carry a light. Here they need not, so the darkest map is dim and not black. */
    private static final int LEAST_AMBIENT = 112;

    private final Path file;
    private final Entry header;
    private final int widthCells;
    private final int heightCells;

    MapFile(Path file) {
        this.file = file;
        this.header = Objects.requireNonNull(new Entries(file).next());
        this.widthCells = header.number("width", 1, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
        this.heightCells = header.number("height", 1, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
    }

    Path file() {
        return file;
    }

    String name() {
        return SourceFiles.name(file);
    }

    Entry header() {
        return header;
    }

    int widthCells() {
        return widthCells;
    }

    int heightCells() {
        return heightCells;
    }

    @Nullable
    Named named() {
        Matcher name = COORDINATES.matcher(name());
        return name.matches()
                ? new Named(
                        file.resolveSibling(name.group(1)),
                        Integer.parseInt(name.group(2)),
                        Integer.parseInt(name.group(3)),
                        name.group(4) == null ? 0 : Integer.parseInt(name.group(4)))
                : null;
    }

    /** The path of a neighbour, or nothing. */
    String link(Side side) {
        return header.text("tile_path_" + side.number);
    }

    int ambientLight() {
        boolean outdoors =
                header.number("outdoor") != 0 || header.text("sky_above").equals("open");
        int darkness = header.has("darkness") ? header.number("darkness") : -1;
        int light = header.has("light")
                ? header.number("light")
                : darkness < 0
                        ? FULL_LIGHT
                        : FULL_LIGHT >> (BRIGHTEST_DARKNESS - Math.min(BRIGHTEST_DARKNESS, darkness));
        double share = outdoors ? 1 : Math.sqrt((double) Math.max(0, Math.min(FULL_LIGHT, light)) / FULL_LIGHT);
        return (int) Math.round(LEAST_AMBIENT + share * (Policy.DAYLIGHT - LEAST_AMBIENT));
    }

    /** Reads its objects, in order. */
    void forEachObject(Consumer<Entry> consumer) {
        Entries entries = new Entries(file);
        entries.next();
        for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
            consumer.accept(entry);
        }
    }
}
