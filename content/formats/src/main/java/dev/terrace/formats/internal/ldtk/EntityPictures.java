package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes the picture of an entity, in such a way that stretching it over the entity's box gives the editor's look. */
final class EntityPictures {
    private final LdtkCatalog catalog;

    EntityPictures(LdtkCatalog catalog) {
        this.catalog = catalog;
    }

    static String placeOf(Frame frame) {
        return frame.xPx() + "," + frame.yPx() + "," + frame.widthPx() + "x" + frame.heightPx();
    }

    /** The part of a tileset that an entity shows, or null. */
    @Nullable
    Frame frameOf(LdtkNode entity) {
        LdtkNode tile = entity.get("__tile");
        if (!tile.isPresent()) {
            return null;
        }
        LdtkNode old = tile.get("srcRect");
        List<LdtkNode> numbers = old.isPresent()
                ? List.of(old.get(0), old.get(1), old.get(2), old.get(3))
                : List.of(tile.get("x"), tile.get("y"), tile.get("w"), tile.get("h"));
        int[] rect = numbers.stream()
                .mapToInt(number -> number.whole(0, Integer.MAX_VALUE))
                .toArray();
        return catalog.tileset(tile.get("tilesetUid")).image().part(rect[0], rect[1], rect[2], rect[3]);
    }

    /** The tags of the tile in the top-left corner of an entity's picture. */
    List<String> tagsOf(LdtkNode entity) {
        Frame frame = frameOf(entity);
        return frame == null
                ? List.of()
                : catalog.tileset(entity.get("__tile").get("tilesetUid")).tagsAt(frame.xPx(), frame.yPx());
    }

    Tile tileOf(LdtkNode entity, LdtkNode definition, Frame frame, PixelSize size) {
        LdtkTileset tileset = catalog.tileset(entity.get("__tile").get("tilesetUid"));
        String mode = definition.get("tileRenderMode").text();
        boolean exact = frame.widthPx() == size.widthPx() && frame.heightPx() == size.heightPx();
        boolean composed = !exact
                && List.of("Repeat", "NineSlice", "FullSizeCropped", "Crop").contains(mode)
                && (long) size.widthPx() * size.heightPx() <= FormatLimits.MAX_DRAWN_PIXELS;
        boolean fitted = !exact && mode.equals("FitInside");
        Frame shown = !exact && mode.equals("Cover") ? covering(entity, frame, size) : frame;
        String name = tileset.typePrefix() + ":" + placeOf(shown) + (fitted ? ":fitted" : "")
                + (composed
                        ? ":" + entity.get("__identifier").text() + "," + size.widthPx() + "x" + size.heightPx()
                        : "");
        if (catalog.find(name) == null) {
            Frame whole = composed ? compose(tileset, entity, definition, frame, size) : shown;
            catalog.add(name, whole, composed ? TileType.Form.FLAT : TileType.Form.AUTO, fitted);
        }
        return new Tile(name, 0, 0, 0, definition.get("tileOpacity").alpha());
    }

    /** A tile of plain colour, for an entity that has no tile but that players must be able to find. */
    Tile plain(LdtkNode definition) {
        Frame patch = catalog.colour(definition.get("color").argb(), 1);
        return Tile.of(catalog.add("entity:" + definition.get("identifier").text(), patch, TileType.Form.FLAT, false)
                .name());
    }

    static double pivot(LdtkNode entity, int axis) {
        return Math.max(0, Math.min(1, entity.get("__pivot").get(axis).real(0)));
    }

    /** The part of a frame that is left when it is scaled to cover a box. */
    private static Frame covering(LdtkNode entity, Frame frame, PixelSize size) {
        double scale = Math.max((double) size.widthPx() / frame.widthPx(), (double) size.heightPx() / frame.heightPx());
        int widthPx = (int) Math.max(1, Math.round(size.widthPx() / scale));
        int heightPx = (int) Math.max(1, Math.round(size.heightPx() / scale));
        int xPx = frame.xPx() + (int) (pivot(entity, 0) * (frame.widthPx() - widthPx));
        int yPx = frame.yPx() + (int) (pivot(entity, 1) * (frame.heightPx() - heightPx));
        return new Frame(frame.image(), xPx, yPx, widthPx, heightPx, 0);
    }

    private Frame compose(LdtkTileset tileset, LdtkNode entity, LdtkNode definition, Frame frame, PixelSize size) {
        String mode = definition.get("tileRenderMode").text();
        // LDtk lists the nine-slice borders clockwise from the top.
        IntUnaryOperator border = side -> mode.equals("NineSlice")
                ? Math.max(0, definition.get("nineSliceBorders").get(side).whole(0))
                : 0;
        boolean repeats = mode.equals("Repeat") || mode.equals("NineSlice");
        IntUnaryOperator column = repeats
                ? repeating(frame.widthPx(), size.widthPx(), border.applyAsInt(3), border.applyAsInt(1))
                : shifted(frame.widthPx(), size.widthPx(), pivot(entity, 0));
        IntUnaryOperator row = repeats
                ? repeating(frame.heightPx(), size.heightPx(), border.applyAsInt(0), border.applyAsInt(2))
                : shifted(frame.heightPx(), size.heightPx(), pivot(entity, 1));
        BufferedImage sheet = tileset.pixels();
        BufferedImage image = catalog.newImage(size.widthPx(), size.heightPx());
        for (int y = 0; y < size.heightPx(); y++) {
            for (int x = 0; x < size.widthPx(); x++) {
                int fromX = column.applyAsInt(x);
                int fromY = row.applyAsInt(y);
                if (fromX >= 0 && fromY >= 0 && fromX < frame.widthPx() && fromY < frame.heightPx()) {
                    image.setRGB(x, y, sheet.getRGB(frame.xPx() + fromX, frame.yPx() + fromY));
                }
            }
        }
        return new Frame(catalog.store(image).hash(), 0, 0, size.widthPx(), size.heightPx(), 0);
    }

    /**
     * Maps a pixel of the box to a pixel of the frame, along one axis. The part of the frame between its two borders
     * repeats.
     */
    private static IntUnaryOperator repeating(int framePx, int boxPx, int firstPx, int lastPx) {
        int middlePx = Math.max(1, framePx - firstPx - lastPx);
        return px ->
                px < firstPx ? px : px >= boxPx - lastPx ? px - boxPx + framePx : firstPx + (px - firstPx) % middlePx;
    }

    private static IntUnaryOperator shifted(int framePx, int boxPx, double pivot) {
        return px -> px + (int) Math.round(pivot * (framePx - boxPx));
    }
}
