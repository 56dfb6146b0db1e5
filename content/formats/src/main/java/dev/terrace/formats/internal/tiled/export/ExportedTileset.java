package dev.terrace.formats.internal.tiled.export;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One tileset of an export: tile types that Tiled can keep together, and the id of each. A tile keeps the column and
 * row, or the id, that its name ends in, so a map that came from Tiled goes back with its tilesets as they were.
 */
final class ExportedTileset {
    private static final Pattern PLACE = Pattern.compile(".*/(\\d{1,5}),(\\d{1,5})", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile(".*/(\\d{1,5})", Pattern.DOTALL);
    private static final int USUAL_COLUMNS = 16;

    /**
     * What the tiles of a tileset share.
     *
     * @param size of a sheet's tiles, or null for a collection of images
     */
    record Kind(
            String prefix,
            @Nullable PixelSize size,
            int offsetXPx,
            int offsetYPx,
            boolean fitsGrid,
            boolean keepsAspect) {
        static Kind of(TileType type, PixelSize cell) {
            Picture picture = type.picture();
            if (picture == null) {
                return new Kind("blank", cell, 0, 0, false, false);
            }
            List<PixelSize> sizes = picture.frames().stream()
                    .map(frame -> new PixelSize(frame.widthPx(), frame.heightPx()))
                    .distinct()
                    .toList();
            int slash = type.name().lastIndexOf('/');
            return new Kind(
                    slash < 0 ? "tiles" : type.name().substring(0, slash),
                    sizes.size() > 1 || NUMBER.matcher(type.name()).matches() ? null : sizes.get(0),
                    picture.offsetXPx(),
                    picture.offsetYPx(),
                    picture.fitsGrid(),
                    picture.keepsAspect());
        }
    }

    private final String name;
    private final Kind kind;
    private final int columns;
    private final BitSet used = new BitSet();
    private final NavigableMap<Integer, TileType> types = new TreeMap<>();
    private final NavigableMap<Integer, Frame> pictures = new TreeMap<>();
    private final Map<Frame, Integer> idsByFrame = new HashMap<>();

    private ExportedTileset(String name, Kind kind, List<TileType> members, int columns) {
        this.name = name;
        this.kind = kind;
        this.columns = columns;
        List<TileType> unplaced = new ArrayList<>();
        for (TileType type : members) {
            int id = idInName(type.name());
            if (id >= 0 && !used.get(id)) {
                put(id, type);
            } else {
                unplaced.add(type);
            }
        }
        unplaced.forEach(type -> put(used.nextClearBit(0), type));
        members.stream().flatMap(type -> framesOf(type).stream()).forEach(frame -> {
            if (!idsByFrame.containsKey(still(frame))) {
                show(used.nextClearBit(0), frame);
            }
        });
    }

    /**
     * Lays tiles out as one sheet if they share a size and the image stays within the limit, and otherwise as a
     * collection of images.
     */
    static ExportedTileset of(String name, Kind kind, List<TileType> members) {
        PixelSize size = kind.size();
        if (size != null) {
            int fitting = WorldLimits.MAX_IMAGE_SIDE_PX / size.widthPx();
            int columns = members.stream()
                    .map(type -> PLACE.matcher(type.name()))
                    .filter(Matcher::matches)
                    .mapToInt(place -> Integer.parseInt(place.group(1)) + 1)
                    .max()
                    .orElse(Math.min(members.size(), Math.max(USUAL_COLUMNS, (int) Math.sqrt(members.size()))));
            ExportedTileset sheet = new ExportedTileset(name, kind, members, Math.min(columns, fitting));
            if ((long) sheet.rows() * size.heightPx() <= WorldLimits.MAX_IMAGE_SIDE_PX) {
                return sheet;
            }
        }
        return new ExportedTileset(name, kind, members, 0);
    }

    String name() {
        return name;
    }

    Kind kind() {
        return kind;
    }

    /** The number of columns of the sheet, or 0 for a collection of images. */
    int columns() {
        return columns;
    }

    int rows() {
        return (used.length() + columns - 1) / columns;
    }

    /** How many gids the tileset takes. */
    int span() {
        return columns == 0 ? used.length() : columns * rows();
    }

    /** The ids of its types, and of the animation frames that are no type's own picture. */
    IntStream ids() {
        return used.stream();
    }

    NavigableMap<Integer, TileType> types() {
        return types;
    }

    NavigableMap<Integer, Frame> pictures() {
        return pictures;
    }

    int idOf(Frame frame) {
        return requireNonNull(idsByFrame.get(still(frame)));
    }

    /** The name that an import gives a tile which states none. */
    String defaultName(int id) {
        return name + "/" + (columns == 0 ? String.valueOf(id) : id % columns + "," + id / columns);
    }

    static List<Frame> framesOf(TileType type) {
        return type.picture() == null ? List.of() : type.picture().frames();
    }

    private int idInName(String typeName) {
        Matcher key = (columns == 0 ? NUMBER : PLACE).matcher(typeName);
        if (!key.matches()) {
            return -1;
        }
        int first = Integer.parseInt(key.group(1));
        if (columns == 0) {
            return first;
        }
        int row = Integer.parseInt(key.group(2));
        return first < columns && row < WorldLimits.MAX_IMAGE_SIDE_PX ? row * columns + first : -1;
    }

    private void put(int id, TileType type) {
        used.set(id);
        types.put(id, type);
        framesOf(type).stream().findFirst().ifPresent(frame -> show(id, frame));
    }

    private void show(int id, Frame frame) {
        used.set(id);
        pictures.put(id, frame);
        idsByFrame.putIfAbsent(still(frame), id);
    }

    private static Frame still(Frame frame) {
        return new Frame(frame.image(), frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx(), 0);
    }
}
