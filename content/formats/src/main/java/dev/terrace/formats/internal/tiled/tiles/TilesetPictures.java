package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.image.SheetLayout;
import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.Orientations;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pictures of one tileset's tiles: the cells of a sheet, or an image for each. */
public final class TilesetPictures {
    /** One frame of an animation. */
    record Step(int id, int durationMs) {}

    private static final int MAX_PX = WorldLimits.MAX_IMAGE_SIDE_PX;

    private final ImportJob job;
    private final String label;
    private final @Nullable SheetLayout sheet;
    private final NavigableMap<Integer, Frame> ownImages = new TreeMap<>();
    private final int offsetXPx;
    private final int offsetYPx;
    private final boolean fitsGrid;
    private final boolean keepsAspect;

    /** Stores all of the tileset's images. {@code label} names it in notes. */
    TilesetPictures(TiledElement tileset, String label, ImportJob job) {
        this.job = job;
        this.label = label;
        TiledElement offset = tileset.child("tileoffset");
        offsetXPx = offset == null ? 0 : offset.integer("x", -MAX_PX, MAX_PX, 0);
        offsetYPx = offset == null ? 0 : offset.integer("y", -MAX_PX, MAX_PX, 0);
        fitsGrid = tileset.string("tilerendersize").equals("grid");
        keepsAspect = tileset.string("fillmode").equals("preserve-aspect-fit");
        StoredImage whole = imageOf(tileset, job);
        sheet = whole == null ? null : cut(tileset, whole);
        tileset.children("tile").forEach(this::addOwnImage);
    }

    static int idOf(TiledElement tile) {
        return tile.integer("id", 0, Integer.MAX_VALUE);
    }

    /** The ids of the tiles that have a picture. */
    IntStream ids() {
        return sheet == null
                ? ownImages.keySet().stream().mapToInt(id -> id)
                : IntStream.range(0, sheet.tileCount()).filter(id -> still(id) != null);
    }

    /** Identifies a tile within its tileset, in a way that stays the same as the tileset grows. */
    String key(int id) {
        return sheet == null ? String.valueOf(id) : sheet.place(id);
    }

    /** The inverse of {@link #key}, or -1 if no tile with a picture has that key. */
    int idWithKey(String key) {
        Integer id = sheet == null
                ? PropertyValues.integer(new Property.Text(key), 0, Integer.MAX_VALUE)
                : Integer.valueOf(sheet.indexOf(key));
        return id == null || id < 0 || still(id) == null ? -1 : id;
    }

    /** A tile's picture, or null if it has none. */
    @Nullable
    Picture picture(int id, List<Step> animation) {
        List<Frame> frames = framesOf(animation);
        Frame still = still(id);
        if (frames.isEmpty() && still != null) {
            frames.add(still);
        }
        return frames.isEmpty() ? null : new Picture(frames, offsetXPx, offsetYPx, fitsGrid, keepsAspect);
    }

    /** A tile's own picture, ignoring any animation, or null if it has none. */
    @Nullable
    Frame still(int id) {
        Frame own = ownImages.get(id);
        return own != null || sheet == null ? own : sheet.frame(id);
    }

    private List<Frame> framesOf(List<Step> animation) {
        List<Frame> frames = new ArrayList<>();
        for (Step step : animation) {
            Frame still = still(step.id());
            if (still == null) {
                job.omitted().add("animation frames that have no picture, in tilesets", label);
            } else {

                frames.add(new Frame(
                        still.image(), still.xPx(), still.yPx(), still.widthPx(), still.heightPx(), step.durationMs()));
            }
        }
        return frames;
    }

    private SheetLayout cut(TiledElement tileset, StoredImage image) {
        SheetLayout fitting = SheetLayout.of(
                image,
                Orientations.tileSize(tileset),
                tileset.integer("margin", 0, MAX_PX, 0),
                tileset.integer("spacing", 0, MAX_PX, 0));
        int columns = tileset.integer("columns", 0, MAX_PX, 0);
        if (columns == 0 || columns == fitting.columns()) {
            return fitting;
        }
        // The map's gids were saved for the stated number of columns, so only that number keeps each tile in its place.
        job.warnings().add("an image's width has changed since its tileset was saved; tiles keep their places", label);
        return fitting.withColumns(columns);
    }

    private void addOwnImage(TiledElement tile) {
        StoredImage image = imageOf(tile, job);
        if (image == null) {
            return;
        }
        Frame part = image.part(
                tile.integer("x", 0, MAX_PX, 0),
                tile.integer("y", 0, MAX_PX, 0),
                sideOf(tile, "width"),
                sideOf(tile, "height"));
        if (part != null) {
            ownImages.put(idOf(tile), part);
        }
    }

    private static int sideOf(TiledElement tile, String name) {
        int sidePx = tile.integer(name, 0, MAX_PX, 0);
        return sidePx == 0 ? MAX_PX : sidePx;
    }

    /** Stores the image of a tileset, tile or layer. Null if it has none. */
    public static @Nullable StoredImage imageOf(TiledElement owner, ImportJob job) {
        ImageImporter images = job.images();
        TiledElement image = owner.child("image");
        if (image == null) {
            return null;
        }
        if (image.has("source")) {
            return images.store(image.referredFile("source", "image", job.files()), image.colour("trans"));
        }
        TiledElement data = image.child("data");
        return data == null ? null : images.store(image.file(), embedded(data), image.colour("trans"));
    }

    private static byte[] embedded(TiledElement data) {
        try {
            return Base64.getMimeDecoder().decode(data.text());
        } catch (IllegalArgumentException e) {
            throw data.fault("the image is not base64: " + e.getMessage());
        }
    }
}
