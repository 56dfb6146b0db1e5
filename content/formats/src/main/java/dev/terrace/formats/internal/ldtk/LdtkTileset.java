package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.image.PixelConversion;
import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.TileProperties;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.edit.TilesetSource;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.TileType;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** An LDtk tileset: its image, or a placeholder for it, and the tile types that are cut from that. */
final class LdtkTileset {
    /** A tag on a tile is one number in the file, and becomes a list in a map of properties. */
    private static final int HEAP_BYTES_PER_TAG = 500;

    private final LdtkNode tileset;
    private final LdtkCatalog catalog;
    private final @Nullable Path file;
    private final StoredImage image;
    private final String typePrefix;
    private final TileProperties properties;
    private final Map<Long, Map<String, Property>> propertiesById = new HashMap<>();
    private final Map<Long, TileType> byCorner = new HashMap<>();
    private final ImportMemory memory;
    private @Nullable BufferedImage pixels;

    LdtkTileset(LdtkNode tileset, LdtkCatalog catalog, ImportJob job) {
        this.properties = job.tileProperties();
        this.memory = job.memory();
        this.tileset = tileset;
        this.catalog = catalog;
        for (LdtkNode tag : tileset.get("enumTags").items()) {
            memory.hold(
                    tag.file(),
                    (long) HEAP_BYTES_PER_TAG * tag.get("tileIds").items().size());
        }
        tagsByTileId()
                .forEach((id, tags) -> propertiesOf(id)
                        .put(
                                "tags",
                                new Property.Items(tags.stream()
                                        .<Property>map(Property.Text::new)
                                        .toList())));
        for (LdtkNode custom : tileset.get("customData").items()) {
            propertiesOf(custom.get("tileId").whole())
                    .put("data", new Property.Text(custom.get("data").text()));
        }
        LdtkNode path = tileset.get("relPath");
        if (path.isPresent() && LdtkCatalog.canDecode(path)) {
            file = catalog.imageFile(path);
            image = catalog.store(file);
        } else {
            file = null;
            pixels = PlaceholderSheet.of(tileset, catalog);
            memory.count((long) Integer.BYTES * pixels.getWidth() * pixels.getHeight());
            image = catalog.store(pixels);
            String why = path.isPresent() ? path.text() + "; export it as a PNG" : "it has no image file";
            job.warnings().add("coloured squares stand in for tilesets", SourceNames.quote(name()) + " (" + why + ")");
        }
        typePrefix = job.nameTileset(
                new TilesetSource(name(), job.source().toString(), new PixelSize(tilePx(), tilePx()), image.hash()),
                taken -> false);
    }

    String name() {
        return tileset.get("identifier").text();
    }

    /** Its name in the world, with which the names of its tile types begin. */
    String typePrefix() {
        return typePrefix;
    }

    StoredImage image() {
        return image;
    }

    int tilePx() {
        return tileset.get("tileGridSize").sidePx();
    }

    /** The tile with this top-left corner. It is named by column and row, which widening the image does not change. */
    TileType tileAt(int xPx, int yPx) {
        return byCorner.computeIfAbsent((long) yPx << Integer.SIZE | xPx, unused -> {
            int paddingPx = tileset.get("padding").whole(0);
            int pitchPx = pitchPx();
            boolean onGrid = (xPx - paddingPx) % pitchPx == 0 && (yPx - paddingPx) % pitchPx == 0;
            int column = (xPx - paddingPx) / pitchPx;
            int row = (yPx - paddingPx) / pitchPx;
            String name = typePrefix + ":" + (onGrid ? column + "," + row : xPx + "," + yPx + "px");
            if (onGrid) {
                properties.put(name, propertiesAt(column, row));
            }
            return catalog.add(name, image.part(xPx, yPx, tilePx(), tilePx()), TileType.Form.FLAT, false);
        });
    }

    /** The tags of the tile that holds a pixel. */
    List<String> tagsAt(int xPx, int yPx) {
        int paddingPx = tileset.get("padding").whole(0);
        return propertiesAt((xPx - paddingPx) / pitchPx(), (yPx - paddingPx) / pitchPx())
                                .get("tags")
                        instanceof Property.Items tags
                ? tags.values().stream().map(PropertyValues::asWritten).toList()
                : List.of();
    }

    /** LDtk numbers tiles row by row, and counts a column that the image's edge cuts off. */
    private Map<String, Property> propertiesAt(int column, int row) {
        long columns =
                (tileset.get("pxWid").whole(0) - 2L * tileset.get("padding").whole(0) + pitchPx() - 1) / pitchPx();
        return propertiesById.getOrDefault(row * columns + column, Map.of());
    }

    private int pitchPx() {
        return tilePx() + Math.max(0, tileset.get("spacing").whole(0));
    }

    /** The enum values that the author tagged each tile with. */
    Map<Integer, List<String>> tagsByTileId() {
        Map<Integer, List<String>> tags = new HashMap<>();
        for (LdtkNode tag : tileset.get("enumTags").items()) {
            for (LdtkNode id : tag.get("tileIds").items()) {
                tags.computeIfAbsent(id.whole(), unused -> new ArrayList<>())
                        .add(tag.get("enumValueId").text());
            }
        }
        return tags;
    }

    /** Adds the tiles that no level places, until the catalog has so many types. Returns whether all found room. */
    boolean addSpareTiles(int limit) {
        int paddingPx = Math.max(0, tileset.get("padding").whole(0));
        int pitchPx = pitchPx();
        for (long y = paddingPx; file != null && y + tilePx() <= image.heightPx(); y += pitchPx) {
            for (long x = paddingPx; x + tilePx() <= image.widthPx(); x += pitchPx) {
                if (catalog.size() >= limit) {
                    return false;
                }
                tileAt((int) x, (int) y);
            }
        }
        return true;
    }

    BufferedImage pixels() {
        if (pixels == null) {
            long bytes = (long) Integer.BYTES * image.widthPx() * image.heightPx();
            // The decoded image is converted into a second one, which stays.
            memory.checkRoom(Objects.requireNonNull(file), 2 * bytes);
            memory.count(bytes);
            try {
                pixels = PixelConversion.toArgb(
                        ImageIO.read(Objects.requireNonNull(file).toFile()), new int[0]);
            } catch (IOException e) {
                throw FileException.of(Objects.requireNonNull(file), e);
            }
        }
        return pixels;
    }

    private Map<String, Property> propertiesOf(long tileId) {
        return propertiesById.computeIfAbsent(tileId, unused -> new HashMap<>());
    }
}
