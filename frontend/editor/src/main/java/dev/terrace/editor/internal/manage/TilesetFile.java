package dev.terrace.editor.internal.manage;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.PngMetadata;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A PNG file of tiles in rows and columns. A type is named as an import from Tiled names it, such as
 * {@code desert/3,0}.
 *
 * @param marginPx around the image's edge
 * @param spacingPx between two tiles
 * @param traits of the tiles that the map does not have yet
 */
public record TilesetFile(Path path, String name, PixelSize tile, int marginPx, int spacingPx, Traits traits) {
    /** The image and the tile types that were read from the file. A tile that is wholly transparent is left out. */
    // This record is never compared.
    @SuppressWarnings("ArrayRecordComponent")
    record Cut(byte[] png, List<TileType> types) {}

    public TilesetFile {
        WorldLimits.checkName("a tileset's name", name);
        WorldLimits.checkRange("the margin", marginPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("the spacing", spacingPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
    }

    Cut cut() {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] saved = in.readNBytes(WorldLimits.MAX_ASSET_BYTES + 1);
            WorldLimits.checkRange("its size in bytes", saved.length, 1, WorldLimits.MAX_ASSET_BYTES);
            byte[] png = PngMetadata.strip(saved);
            ContentHash hash = ContentHash.of(png);
            return new Cut(png, typesIn(hash, PngDecoder.decode(hash, png)));
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        } catch (TerraceException e) {
            throw new TerraceException(path + ": " + e.getMessage(), e);
        }
    }

    private List<TileType> typesIn(ContentHash hash, Bitmap image) {
        int columns = Math.max(0, (image.size().widthPx() - marginPx + spacingPx) / (tile.widthPx() + spacingPx));
        int rows = Math.max(0, (image.size().heightPx() - marginPx + spacingPx) / (tile.heightPx() + spacingPx));
        WorldLimits.checkRange("the number of its tiles", (long) columns * rows, 1, EditorLimits.MAX_TILES_PER_TILESET);
        List<TileType> types = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Picture picture = Picture.still(
                        hash,
                        marginPx + column * (tile.widthPx() + spacingPx),
                        marginPx + row * (tile.heightPx() + spacingPx),
                        tile.widthPx(),
                        tile.heightPx());
                if (!isClear(image, picture.frames().get(0))) {
                    types.add(TileType.of(name + "/" + column + "," + row, picture, traits));
                }
            }
        }
        if (types.isEmpty()) {
            throw new TerraceException("all its tiles are clear");
        }
        return types;
    }

    private static boolean isClear(Bitmap image, Frame frame) {
        return IntStream.range(0, frame.widthPx() * frame.heightPx())
                .allMatch(i -> image.pixel(frame, i % frame.widthPx(), i / frame.widthPx()) == 0);
    }
}
