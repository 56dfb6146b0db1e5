package dev.terrace.formats.internal.tiled.geometry;

import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.PixelSize;
import java.util.LinkedHashMap;
import java.util.Map;

/** The attributes of a map that describe its grid. */
public final class Orientations {
    private static final int MAX_PX = WorldLimits.MAX_IMAGE_SIDE_PX;

    private Orientations() {}

    public static PixelSize tileSize(TiledElement mapOrTileset) {
        return new PixelSize(
                mapOrTileset.integer("tilewidth", 1, MAX_PX), mapOrTileset.integer("tileheight", 1, MAX_PX));
    }

    public static Grid gridOf(TiledElement map) {
        Grid.DrawOrder order = switch (map.string("renderorder")) {
            case "", "right-down" -> Grid.DrawOrder.RIGHT_DOWN;
            case "right-up" -> Grid.DrawOrder.RIGHT_UP;
            case "left-down" -> Grid.DrawOrder.LEFT_DOWN;
            case "left-up" -> Grid.DrawOrder.LEFT_UP;
            default -> throw map.invalid("renderorder", "right-down, right-up, left-down or left-up");
        };
        Layout layout = layoutOf(map);
        return map.withLocation(() -> new Grid(tileSize(map), order, layout));
    }

    /** The inverse of {@link #gridOf}, in a fixed order. */
    public static Map<String, Object> attributesOf(Grid grid) {
        Map<String, Object> attributes = new LinkedHashMap<>();
        attributes.put("orientation", SourceNames.fold(grid.layout().getClass().getSimpleName()));
        attributes.put("renderorder", SourceNames.fold(grid.order().name()).replace('_', '-'));
        attributes.put("tilewidth", grid.cell().widthPx());
        attributes.put("tileheight", grid.cell().heightPx());
        if (grid.layout() instanceof Layout.Oblique skew) {
            attributes.put("skewx", skew.skewXPx());
            attributes.put("skewy", skew.skewYPx());
        } else if (grid.layout() instanceof Layout.Staggered zigzag) {
            putZigzag(attributes, zigzag.axis(), zigzag.shiftsEven());
        } else if (grid.layout() instanceof Layout.Hexagonal zigzag) {
            attributes.put("hexsidelength", zigzag.sidePx());
            putZigzag(attributes, zigzag.axis(), zigzag.shiftsEven());
        }
        return attributes;
    }

    public static boolean isZigzag(Grid grid) {
        return grid.layout() instanceof Layout.Staggered || grid.layout() instanceof Layout.Hexagonal;
    }

    private static Layout layoutOf(TiledElement map) {
        return switch (map.string("orientation")) {
            case "", "orthogonal" -> Layout.ORTHOGONAL;
            case "isometric" -> new Layout.Isometric();
            case "oblique" ->
                new Layout.Oblique(map.integer("skewx", -MAX_PX, MAX_PX, 0), map.integer("skewy", -MAX_PX, MAX_PX, 0));
            case "staggered" -> new Layout.Staggered(axisOf(map), shiftsEven(map));
            case "hexagonal" ->
                new Layout.Hexagonal(axisOf(map), shiftsEven(map), map.integer("hexsidelength", 0, MAX_PX, 0));
            default -> throw map.invalid("orientation", "orthogonal, isometric, oblique, staggered or hexagonal");
        };
    }

    private static Layout.Axis axisOf(TiledElement map) {
        return switch (map.string("staggeraxis")) {
            case "x" -> Layout.Axis.X;
            case "", "y" -> Layout.Axis.Y;
            default -> throw map.invalid("staggeraxis", "x or y");
        };
    }

    private static boolean shiftsEven(TiledElement map) {
        return switch (map.string("staggerindex")) {
            case "even" -> true;
            case "", "odd" -> false;
            default -> throw map.invalid("staggerindex", "odd or even");
        };
    }

    private static void putZigzag(Map<String, Object> attributes, Layout.Axis axis, boolean shiftsEven) {
        attributes.put("staggeraxis", SourceNames.fold(axis.name()));
        attributes.put("staggerindex", shiftsEven ? "even" : "odd");
    }
}
