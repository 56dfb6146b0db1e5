package dev.terrace.editor.internal.manage;

import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.PngMetadata;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A PNG file of tiles in rows and columns. A type is named as an import from Tiled names it, such as
 * {@code desert/3,0}.
 *
 * @param fillsCell whether each tile is scaled to one cell of whatever map it is on, instead of keeping its size in pixels
 * @param traits of the tiles that the world does not have yet
 */
public record TilesetFile(Path path, String name, Slicing slicing, boolean fillsCell, Traits traits) {
    /**
     * The image and the tile types that were read from the file.
     *
     * @param clear the names of the types that are wholly transparent
     */
    // This record is never compared.
    @SuppressWarnings("ArrayRecordComponent")
    record Cut(byte[] png, List<TileType> types, Set<String> clear) {}

    public TilesetFile {
        WorldLimits.checkName("a tileset's name", name);
    }

    /** Throws a {@link TerraceException} that names the file if it is not a PNG that a world can hold. */
    public static Bitmap decode(Path path) {
        return read(path, png -> PngDecoder.decode(String.valueOf(path.getFileName()), png));
    }

    Cut cut() {
        return read(path, png -> {
            ContentHash hash = ContentHash.of(png);
            Bitmap image = PngDecoder.decode(hash, png);
            slicing.check(image.size());
            List<TileType> types = new ArrayList<>();
            Set<String> clear = new HashSet<>();
            for (int row = 0; row < slicing.rowsIn(image.size()); row++) {
                for (int column = 0; column < slicing.columnsIn(image.size()); column++) {
                    Frame frame = slicing.frameAt(hash, column, row);
                    String type = name + "/" + column + "," + row;
                    types.add(TileType.of(type, new Picture(List.of(frame), 0, 0, fillsCell), traits));
                    if (isClear(image, frame)) {
                        clear.add(type);
                    }
                }
            }
            if (clear.size() == types.size()) {
                throw new TerraceException("all its tiles are clear");
            }
            return new Cut(png, types, clear);
        });
    }

    private static <T> T read(Path path, Function<byte[], T> use) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] saved = in.readNBytes(WorldLimits.MAX_ASSET_BYTES + 1);
            WorldLimits.checkRange("its size in bytes", saved.length, 1, WorldLimits.MAX_ASSET_BYTES);
            return use.apply(PngMetadata.strip(saved));
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        } catch (TerraceException e) {
            throw new TerraceException(path + ": " + e.getMessage(), e);
        }
    }

    private static boolean isClear(Bitmap image, Frame frame) {
        return IntStream.range(0, frame.widthPx() * frame.heightPx())
                .allMatch(i -> image.pixel(frame, i % frame.widthPx(), i / frame.widthPx()) == 0);
    }
}
