package dev.terrace.editor.internal.manage;

import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The tiles of one tileset, laid out in a grid for the palette.
 *
 * @param cells row by row */
public record PaletteSheet(int columns, List<Optional<TileType>> cells) {
    /**
     * Row by row as they lie in their image, and then those that have no picture. Stretched pictures come first, since the
     * scaled built-in tiles have the others on a second sheet.
     */
    static final Comparator<TileType> IMAGE_ORDER = Comparator.<TileType, Boolean>comparing(
                    type -> type.picture() == null)
            .thenComparing(type -> type.picture() != null && !type.picture().fitsGrid())
            .thenComparingInt(type -> frameOf(type)
                    .map(frame -> frame.yPx() * WorldLimits.MAX_IMAGE_SIDE_PX + frame.xPx())
                    .orElse(0))
            .thenComparing(TileType::name);

    private static final Pattern VARIANT = Pattern.compile("[^/]+-\\d+");

    /**
     * Groups types by the name of their tileset. In each group, numbered variants come after the plain tiles, and the
     * borders that terrain brushes place come last.
     */
    public static NavigableMap<String, List<TileType>> byTileset(Collection<TileType> types, List<TerrainSet> sets) {
        Set<String> borders = sets.stream()
                .flatMap(set -> set.members().stream()
                        .filter(member -> set.kind() == TerrainSet.Kind.EDGE || !TerrainPaint.isWhole(set, member)))
                .map(member -> member.tile().type())
                .collect(Collectors.toSet());
        Comparator<TileType> order = Comparator.<TileType, Boolean>comparing(type -> borders.contains(type.name()))
                .thenComparing(type -> VARIANT.matcher(type.name()).matches())
                .thenComparing(IMAGE_ORDER);
        return types.stream()
                .sorted(order)
                .collect(Collectors.groupingBy(
                        type -> TilesetEditor.tilesetOf(type.name()), TreeMap::new, Collectors.toList()));
    }

    /**
     * Lays tiles out as they are in their image if their names give a column and a row, and otherwise in rows of
     * {@code usualColumns}.
     */
    public static PaletteSheet of(List<TileType> types, int usualColumns) {
        Pattern named = Pattern.compile(".+/(\\d{1,4}),(\\d{1,4})");
        List<Matcher> places = types.stream()
                .map(type -> named.matcher(type.name()))
                .filter(Matcher::matches)
                .toList();
        int columns = 1
                + places.stream()
                        .mapToInt(place -> Integer.parseInt(place.group(1)))
                        .max()
                        .orElse(0);
        int rows = 1
                + places.stream()
                        .mapToInt(place -> Integer.parseInt(place.group(2)))
                        .max()
                        .orElse(0);
        if (places.size() < types.size() || columns * rows > WorldLimits.MAX_TILE_TYPES) {
            return inRows(types, usualColumns);
        }
        List<Optional<TileType>> cells = new ArrayList<>(Collections.nCopies(columns * rows, Optional.empty()));
        for (int i = 0; i < types.size(); i++) {
            cells.set(
                    Integer.parseInt(places.get(i).group(2)) * columns
                            + Integer.parseInt(places.get(i).group(1)),
                    Optional.of(types.get(i)));
        }
        return new PaletteSheet(columns, cells);
    }

    public static PaletteSheet inRows(List<TileType> types, int columns) {
        return new PaletteSheet(columns, types.stream().map(Optional::of).toList());
    }

    public int rows() {
        return (cells.size() + columns - 1) / columns;
    }

    public Optional<TileType> at(int column, int row) {
        int index = row * columns + column;
        return column < 0 || column >= columns || row < 0 || index >= cells.size()
                ? Optional.empty()
                : cells.get(index);
    }

    /** The tiles in a box of columns and rows. */
    public Stamp stamp(CellBox box) {
        List<Stamp.Piece> pieces = new ArrayList<>();
        for (CellPos place : CellShapes.box(box, 0)) {
            at(place.x(), place.y())
                    .ifPresent(type -> pieces.add(new Stamp.Piece(
                            place.x() - box.minX(), place.y() - box.minY(), null, TileStack.of(type.name()))));
        }
        return new Stamp((int) box.widthCells(), (int) box.heightCells(), pieces);
    }

    private static Optional<Frame> frameOf(TileType type) {
        return Optional.ofNullable(type.picture())
                .map(picture -> picture.frames().get(0));
    }
}
