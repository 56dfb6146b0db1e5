package dev.terrace.editor.internal.building;

import dev.terrace.editor.internal.paint.Flips;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What was taken out of a wall for a door. The door keeps it as a property, so that any builder who moves or deletes
 * the door, on any day, gets the wall back. Places are counted from the door's top left cell.
 */
record DoorGap(List<Piece> tiles, List<Shape.Outline> outlines) {
    record Piece(int x, int y, BuildingSite.LaidTile laid) {}

    private static final String PROPERTY = "cut_from_wall";

    private static final Pattern TILE = Pattern.compile("tile((?: -?\\d{1,9}){7}) (.+)");
    private static final Pattern OUTLINE = Pattern.compile("(spine|polygon)((?: -?\\d{1,9} -?\\d{1,9}){2,}+)");

    /** Reads a door's property. A builder can edit it, so a line that is not understood is passed over. */
    static DoorGap of(MapObject door) {
        DoorGap gap = new DoorGap(new ArrayList<>(), new ArrayList<>());
        if (door.properties().get(PROPERTY) instanceof Property.Text text) {
            for (String line : text.value().split("; ", -1)) {
                gap.read(line);
            }
        }
        return gap;
    }

    static MapObject removedFrom(MapObject door) {
        Map<String, Property> properties = new HashMap<>(door.properties());
        properties.remove(PROPERTY);
        return door.withProperties(properties);
    }

    boolean isEmpty() {
        return tiles.isEmpty() && outlines.isEmpty();
    }

    /** The gap of a door that covers some cells, once the door and its wall are flipped. */
    DoorGap flipped(Flips flips, CellBox cells) {
        Point size = Point.cornerOf((int) cells.widthCells(), (int) cells.heightCells());
        return new DoorGap(
                tiles.stream()
                        .map(piece -> {
                            CellPos to = flips.apply(Point.centreOf(piece.x(), piece.y()), size)
                                    .cell(0);
                            Tile tile = flips.apply(piece.laid().tile());
                            return new Piece(
                                    to.x(),
                                    to.y(),
                                    new BuildingSite.LaidTile(piece.laid().layerId(), tile));
                        })
                        .toList(),
                outlines.stream()
                        .map(outline -> new Shape.Outline(
                                outline.points().stream()
                                        .map(point -> flips.apply(point, size))
                                        .toList(),
                                outline.closed()))
                        .toList());
    }

    MapObject storedIn(MapObject door) {
        Map<String, Property> properties = new HashMap<>(door.properties());
        properties.put(
                PROPERTY,
                new Property.Text(Stream.concat(
                                tiles.stream().map(DoorGap::lineOf),
                                outlines.stream().map(DoorGap::lineOf))
                        .collect(Collectors.joining("; "))));
        return door.withProperties(properties);
    }

    private void read(String line) {
        Matcher tile = TILE.matcher(line);
        Matcher outline = OUTLINE.matcher(line);
        if (tile.matches()) {
            int[] n = numbers(tile.group(1));
            tiles.add(new Piece(
                    n[0], n[1], new BuildingSite.LaidTile(n[2], new Tile(tile.group(2), n[3], n[4], n[5], n[6]))));
        } else if (outline.matches()) {
            int[] n = numbers(outline.group(2));
            List<Point> points = IntStream.range(0, n.length / 2)
                    .mapToObj(i -> new Point(n[2 * i], n[2 * i + 1]))
                    .toList();
            outlines.add(new Shape.Outline(points, outline.group(1).equals("polygon") && points.size() > 2));
        }
    }

    private static int[] numbers(String text) {
        return Arrays.stream(text.strip().split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static String lineOf(Piece piece) {
        Tile tile = piece.laid().tile();
        return IntStream.of(
                        piece.x(),
                        piece.y(),
                        piece.laid().layerId(),
                        tile.flips(),
                        tile.offsetXPx(),
                        tile.offsetYPx(),
                        tile.alpha())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" ", "tile ", " " + tile.type()));
    }

    private static String lineOf(Shape.Outline outline) {
        return outline.points().stream()
                .map(point -> point.x() + " " + point.y())
                .collect(Collectors.joining(" ", outline.closed() ? "polygon " : "spine ", ""));
    }
}
