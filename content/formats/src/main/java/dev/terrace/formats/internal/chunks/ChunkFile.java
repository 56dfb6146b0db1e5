package dev.terrace.formats.internal.chunks;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.image.SheetLayout;
import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.PixelSize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One file of a chunk folder: 9 x 9 unsigned 16-bit little-endian values, row by row. 0 is empty, and any other value
 * is one more than the number of a tile of the sheet.
 */
record ChunkFile(long x, long y) {
    static final int SIDE_CELLS = 9;
    static final int BYTES = SIDE_CELLS * SIDE_CELLS * Short.BYTES;
    static final int MAX_VALUE = 0xFFFF;
    static final PixelSize TILE = new PixelSize(32, 32);
    static final String SHEET_NAME = "tileset.png";

    private static final Pattern NAME =
            Pattern.compile("(-?\\d{1,15}),(-?\\d{1,15})\\.chunk", Pattern.CASE_INSENSITIVE);

    /** The chunk that a file is named for, or null. */
    static @Nullable ChunkFile named(Path file) {
        Matcher name = NAME.matcher(SourceFiles.name(file));
        return name.matches() ? new ChunkFile(Long.parseLong(name.group(1)), Long.parseLong(name.group(2))) : null;
    }

    static ChunkFile containing(int cellX, int cellY) {
        return new ChunkFile(Math.floorDiv(cellX, SIDE_CELLS), Math.floorDiv(cellY, SIDE_CELLS));
    }

    static SheetLayout sheetOf(StoredImage image) {
        return SheetLayout.of(image, TILE, 0, 0);
    }

    String name() {
        return x + "," + y + ".chunk";
    }

    void read(Path file, SourceGrid into) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) != BYTES) {
                throw new TerraceException("it has " + Files.size(file) + " bytes, but a chunk has " + BYTES);
            }
            ByteBuffer values = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            SourceGrid.Region region = into.region(x * SIDE_CELLS, y * SIDE_CELLS, SIDE_CELLS, SIDE_CELLS);
            int[] cells = values.asCharBuffer().chars().toArray();
            region.add(cells, cells.length);
        } catch (IOException e) {
            throw FileException.of(file, e);
        } catch (FileException e) {
            throw e;
        } catch (TerraceException e) {
            throw new FileException(file, String.valueOf(e.getMessage()));
        }
    }

    byte[] bytesFrom(SourceGrid grid) {
        ByteBuffer values = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < SIDE_CELLS * SIDE_CELLS; i++) {
            values.putChar(
                    (char) grid.get((int) x * SIDE_CELLS + i % SIDE_CELLS, (int) y * SIDE_CELLS + i / SIDE_CELLS));
        }
        return values.array();
    }
}
