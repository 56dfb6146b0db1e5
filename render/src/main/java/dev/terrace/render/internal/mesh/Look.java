package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.map.Layer;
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
 */
record Look(
        TileType type,
        Picture picture,
        TileType.Form form,
        int flips,
        int argb,
        double leftPx,
        double topPx,
        double widthPx,
        double heightPx) {
    /** A picture that is this many cells tall shows something that stands, such as a tree. */
    private static final double STANDING_HEIGHT_CELLS = 1.5;

    /** A tile in a cell, or null if it has no picture. */
    static @Nullable Look inCell(Tile tile, TileTypes types, Layer.Style style, PixelSize cell) {
        TileType type = types.find(tile.type());
        Picture picture = type == null ? null : type.picture();
        if (type == null || picture == null) {
            return null;
        }
        PixelSize grid = style.pictureGrid() == null ? cell : style.pictureGrid();
        Frame frame = picture.frames().get(0);
        double width = picture.fitsGrid() ? grid.widthPx() : frame.widthPx();
        double height = picture.fitsGrid() ? grid.heightPx() : frame.heightPx();
        boolean turned = (tile.flips() & Tile.FLIP_DIAGONAL) != 0;
        double shownHeight = turned ? width : height;
        return new Look(
                type,
                picture,
                formOf(type, shownHeight / Math.max(grid.heightPx(), cell.heightPx())),
                tile.flips(),
                colourOf(tile, style),
                Math.round(style.offsetXPx()) + tile.offsetXPx() + picture.offsetXPx() * width / frame.widthPx(),
                Math.round(style.offsetYPx())
                        + tile.offsetYPx()
                        + picture.offsetYPx() * height / frame.heightPx()
                        + grid.heightPx()
                        - shownHeight,
                turned ? height : width,
                shownHeight);
    }

    /** An object's tile, stretched over its box or else standing on its anchor, or null if it has no picture. */
    static @Nullable Look ofObject(MapObject object, TileTypes types, Layer.Style style, PixelSize cell) {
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
        return new Look(
                type,
                picture,
                formOf(object, type),
                tile.flips(),
                colourOf(tile, style),
                left + tile.offsetXPx() + picture.offsetXPx() * width / frame.widthPx(),
                top + tile.offsetYPx() + picture.offsetYPx() * height / frame.heightPx(),
                width,
                height);
    }

    static double pixels(long subunits, int cellPx) {
        return (double) subunits * cellPx / Point.SUBUNITS_PER_CELL;
    }

    /** Whether the same face of this block and of its neighbour is hidden where they touch. */
    boolean isHiddenBy(@Nullable Look neighbour) {
        return neighbour != null
                && (neighbour.type.traits().opaque() || neighbour.type.name().equals(type.name()));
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

    private static TileType.Form formOf(MapObject object, TileType type) {
        if (object.placement().rotationDegrees() != 0) {
            return TileType.Form.FLAT;
        }
        if (type.form() != TileType.Form.AUTO) {
            return type.form();
        }
        if (object.role() instanceof Role.Door door) {
            return door.open() ? TileType.Form.FLAT : TileType.Form.BLOCK;
        }
        boolean underfoot = object.role() instanceof Role.Plate || object.role() instanceof Role.Portal;
        return underfoot ? TileType.Form.FLAT : TileType.Form.UPRIGHT;
    }

    private static int colourOf(Tile tile, Layer.Style style) {
        return Argb.multiply(style.tintArgb(), Argb.of(tile.alpha(), 255, 255, 255));
    }
}
