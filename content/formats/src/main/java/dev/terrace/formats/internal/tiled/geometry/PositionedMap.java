package dev.terrace.formats.internal.tiled.geometry;

import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;

/** A Tiled map with its position on a level. In a world file it can lie anywhere, and have a grid of its own.
 *
 * @param xPx the level's pixel that the map's own pixel 0 lies on */
public record PositionedMap(TiledElement map, GridCoordinates own, GridCoordinates level, double xPx, double yPx) {
    /** Places a map at the origin of a level that has the map's own grid. */
    public static PositionedMap of(TiledElement map) {
        GridCoordinates coordinates = new GridCoordinates(Orientations.gridOf(map));
        return new PositionedMap(map, coordinates, coordinates, 0, 0);
    }

    /** Places this map on another's level, with the corner of its picture at the given pixel of the other's picture. */
    public PositionedMap within(PositionedMap other, int atXPx, int atYPx) {
        return new PositionedMap(map, own, other.level, (double) atXPx + screenXPx() - other.screenXPx(), atYPx);
    }

    /** This map as a layer with an offset shows it. */
    public PositionedMap moved(double dxPx, double dyPx) {
        return new PositionedMap(map, own, level, xPx + dxPx, yPx + dyPx);
    }

    /** Whether the map's cells coincide with the level's. */
    public boolean isAtOrigin() {
        return xPx == 0 && yPx == 0 && hasLevelsGrid();
    }

    public boolean hasLevelsGrid() {
        return own.grid().cell().equals(level.grid().cell())
                && own.grid().layout().equals(level.grid().layout());
    }

    /** The x, in the level's pixels, of the left edge of Tiled's picture of the map. */
    public double leftPx() {
        return xPx - screenXPx();
    }

    /** The level's cell under the middle of one of the map's. */
    public CellPos cellUnder(int x, int y, int z) {
        double middleXPx = own.lattice().xPx(x + 0.5, y + 0.5) + xPx;
        double middleYPx = own.lattice().yPx(x + 0.5, y + 0.5) + yPx;
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        return new CellPos(
                WorldLimits.checkRange("a cell's x", level.lattice().columnAt(middleXPx, middleYPx), -max, max),
                WorldLimits.checkRange("a cell's y", level.lattice().rowAt(middleXPx, middleYPx), -max, max),
                z);
    }

    /** How far a picture in the cell {@code under} must move to lie where it does in the map's cell x, y. */
    public int offsetXPx(int x, int y, CellPos under) {
        return (int) Math.round(
                own.lattice().pictureLeftPx(x, y) + xPx - level.lattice().pictureLeftPx(under.x(), under.y()));
    }

    public int offsetYPx(int x, int y, CellPos under) {
        return (int) Math.round(
                own.lattice().pictureBottomPx(x, y) + yPx - level.lattice().pictureBottomPx(under.x(), under.y()));
    }

    /** The name of the map's file, without the extension. */
    public String name() {
        return SourceFiles.stem(SourceFiles.name(map.file()));
    }

    private int screenXPx() {
        return own.screenXPx(map.integer("height", 0, WorldLimits.MAX_COORDINATE_CELLS, 0));
    }
}
