package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import org.jspecify.annotations.Nullable;

/**
 * A placed tile, resolved for drawing. Its box is in the level's pixels, from the top-left corner of its cell or from
 * its object's anchor.
 *
 * @param form never {@code AUTO}
 * @param turnDegrees clockwise about the middle of its box, after the flips
 */
record ResolvedTile(
        TileType type,
        Picture picture,
        TileType.Form form,
        int flips,
        int turnDegrees,
        int argb,
        double leftPx,
        double topPx,
        double widthPx,
        double heightPx) {
    /** A picture that is this many cells tall shows something that stands, such as a tree. */
    private static final double STANDING_HEIGHT_CELLS = 1.5;

    private static final int MIRRORS = Tile.FLIP_HORIZONTAL | Tile.FLIP_VERTICAL;

    /** Resolves a tile in a cell, or returns null if it has no picture. */
    static @Nullable ResolvedTile inCell(Tile tile, TileTypes types, Layer.Style style, Grid grid) {
        TileType type = types.find(tile.type());
        Picture picture = type == null ? null : type.picture();
        if (type == null || picture == null) {
            return null;
        }
        PixelSize box = style.pictureGrid() == null ? grid.cell() : style.pictureGrid();
        Frame frame = picture.frames().get(0);
        double width = picture.fitsGrid() ? box.widthPx() : frame.widthPx();
        double height = picture.fitsGrid() ? box.heightPx() : frame.heightPx();
        boolean hexagonal = grid.layout() instanceof Layout.Hexagonal;
        boolean swapped = !hexagonal && (tile.flips() & Tile.FLIP_DIAGONAL) != 0;
        double shownHeight = swapped ? width : height;
        return new ResolvedTile(
                        type,
                        picture,
                        formOf(
                                type,
                                shownHeight
                                        / Math.max(box.heightPx(), grid.cell().heightPx())),
                        hexagonal ? tile.flips() & MIRRORS : tile.flips(),
                        hexagonal ? hexagonalTurnDegrees(tile.flips()) : 0,
                        colourOf(tile, style),
                        Math.round(style.offsetXPx()) + tile.offsetXPx(),
                        Math.round(style.offsetYPx()) + tile.offsetYPx() + box.heightPx() - shownHeight,
                        swapped ? height : width,
                        shownHeight)
                .fitted(width / frame.widthPx(), height / frame.heightPx(), swapped);
    }

    /**
     * Resolves an object's tile, which is stretched over its box or else stands on its anchor. Returns null if it has
     * no picture.
     */
    static @Nullable ResolvedTile ofObject(MapObject object, TileTypes types, Layer.Style style, PixelSize cell) {
        Tile tile = object.shownTile();
        TileType type = tile == null ? null : types.find(tile.type());
        Picture picture = type == null ? null : type.picture();
        if (tile == null || type == null || picture == null) {
            return null;
        }
        Frame frame = picture.frames().get(0);
        double left = 0;
        double top = -frame.heightPx();
        double width = frame.widthPx();
        double height = frame.heightPx();
        if (object.placement().shape() instanceof Shape.Box box) {
            left = pixels(box.min().x(), cell.widthPx());
            top = pixels(box.min().y(), cell.heightPx());
            width = pixels(box.max().x(), cell.widthPx()) - left;
            height = pixels(box.max().y(), cell.heightPx()) - top;
        }
        return new ResolvedTile(
                        type,
                        picture,
                        formOf(object, type, height / cell.heightPx()),
                        tile.flips(),
                        0,
                        colourOf(tile, style),
                        left + tile.offsetXPx(),
                        top + tile.offsetYPx(),
                        width,
                        height)
                .fitted(width / frame.widthPx(), height / frame.heightPx(), false);
    }

    static double pixels(long subunits, int cellPx) {
        return (double) subunits * cellPx / Point.SUBUNITS_PER_CELL;
    }

    /** Whether the face of this block that touches a neighbouring block is hidden by it. */
    boolean isHiddenBy(@Nullable ResolvedTile neighbour) {
        return neighbour != null
                && (neighbour.type.traits().opaque() || neighbour.type.name().equals(type.name()));
    }

    /** Applies the picture's own offset and aspect, given how much its box stretches it. */
    private ResolvedTile fitted(double stretchX, double stretchY, boolean swapped) {
        double scaleX = picture.keepsAspect() ? Math.min(stretchX, stretchY) : stretchX;
        double scaleY = picture.keepsAspect() ? scaleX : stretchY;
        Frame frame = picture.frames().get(0);
        double width = swapped ? frame.heightPx() * scaleY : frame.widthPx() * scaleX;
        double height = swapped ? frame.widthPx() * scaleX : frame.heightPx() * scaleY;
        double left = leftPx + (widthPx - width) / 2 + picture.offsetXPx() * scaleX;
        double top = topPx + (heightPx - height) / 2 + picture.offsetYPx() * scaleY;
        return new ResolvedTile(type, picture, form, flips, turnDegrees, argb, left, top, width, height);
    }

    private static int hexagonalTurnDegrees(int flips) {
        return ((flips & Tile.FLIP_DIAGONAL) == 0 ? 0 : 60) + ((flips & Tile.TURN_120_DEGREES) == 0 ? 0 : 120);
    }

    private static TileType.Form formOf(TileType type, double heightCells) {
        if (type.form() != TileType.Form.AUTO) {
            return type.form();
        }
        Traits traits = type.traits();
        if (heightCells >= STANDING_HEIGHT_CELLS) {
            return TileType.Form.UPRIGHT;
        }
        return traits.solid() ? TileType.Form.BLOCK : TileType.Form.FLAT;
    }

    private static TileType.Form formOf(MapObject object, TileType type, double heightCells) {
        if (object.placement().rotationDegrees() != 0) {
            return TileType.Form.FLAT;
        }
        if (type.form() != TileType.Form.AUTO) {
            return type.form();
        }
        if (object.role() instanceof Role.Door door) {
            return door.open() ? TileType.Form.FLAT : TileType.Form.BLOCK;
        }
        // A secret door reaches players as scenery, and must stand like the wall around it.
        if (type.traits().opaque() && formOf(type, heightCells) == TileType.Form.BLOCK) {
            return TileType.Form.BLOCK;
        }
        boolean underfoot = object.role() instanceof Role.Plate || object.role() instanceof Role.Portal;
        return underfoot ? TileType.Form.FLAT : TileType.Form.UPRIGHT;
    }

    private static int colourOf(Tile tile, Layer.Style style) {
        return Argb.multiply(style.tintArgb(), Argb.of(tile.alpha(), 255, 255, 255));
    }
}
