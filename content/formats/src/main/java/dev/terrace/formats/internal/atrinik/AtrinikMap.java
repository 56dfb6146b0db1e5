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

/** The file of one Atrinik map. Only its header is kept in memory. */
final class AtrinikMap {
    /** The coordinates in a file name such as {@code temple_1_0_-2}.
     *
     * @param family the folder and the start of the name, which all maps on the same grid share */
    record Named(Path family, int x, int y, int z) {}

    private static final String NUMBER = "_(0|-?[1-9]\\d{0,5})";
    private static final Pattern COORDINATES = Pattern.compile("(.+?)" + NUMBER + NUMBER + "(?:" + NUMBER + ")?");

    /** Atrinik's light at a {@code darkness} of 7. Each step down from there halves it. */
    private static final int FULL_LIGHT = 1280;

    private static final int BRIGHTEST_DARKNESS = 7;

    /**
     * The ambient light of the darkest map. It is dim rather than black, because Atrinik's players always carry a light
     * and Terrace's may not.
     */
    private static final int LEAST_AMBIENT = 112;

    private final Path file;
    private final ArchRecord header;
    private final int widthCells;
    private final int heightCells;

    AtrinikMap(Path file) {
        this.file = file;
        this.header = Objects.requireNonNull(new ArchReader(file).next());
        this.widthCells = header.number("width", 1, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
        this.heightCells = header.number("height", 1, FormatLimits.MAX_ATRINIK_MAP_SIDE_CELLS);
    }

    Path file() {
        return file;
    }

    String name() {
        return SourceFiles.name(file);
    }

    ArchRecord header() {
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

    /** The path of the neighbouring map on one side, or an empty string if there is none. */
    String link(LinkDirection side) {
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
    void forEachObject(Consumer<ArchRecord> consumer) {
        ArchReader entries = new ArchReader(file);
        entries.next();
        for (ArchRecord entry = entries.next(); entry != null; entry = entries.next()) {
            consumer.accept(entry);
        }
    }
}
