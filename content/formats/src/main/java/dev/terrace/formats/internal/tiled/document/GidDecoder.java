package dev.terrace.formats.internal.tiled.document;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Decodes the data of a layer or chunk as a stream. It fails at the first surplus cell, so highly compressed data
 * cannot exhaust memory.
 */
final class GidDecoder {
    private static final int BUFFER_BYTES = 1 << 14;

    private static final long NO_NUMBER = -1;

    private final byte[] buffer = new byte[BUFFER_BYTES];
    private final byte[] base64Buffer = new byte[BUFFER_BYTES];
    private final int[] gids = new int[BUFFER_BYTES];

    /** Reads all of an ASCII text, which must fill the region exactly. */
    void decode(XmlText text, String encoding, String compression, SourceGrid.Region region) {
        switch (encoding) {
            case "csv" -> readCsv(text, region);
            case "base64" -> decodeBytes(new Base64Stream(text, base64Buffer), compression, region);
            default ->
                throw new TerraceException("the encoding is " + SourceNames.quote(encoding) + ", not csv or base64");
        }
    }

    /** Reads all of a stream of little-endian gids, which must fill the region exactly. */
    void decodeBytes(InputStream packed, String compression, SourceGrid.Region region) {
        try {
            readBinary(packed, compression, region);
        } catch (EOFException e) {
            throw new TerraceException("the " + compression + " data ends too soon", e);
        } catch (IOException e) {
            throw new TerraceException("the " + compression + " data is damaged: " + e.getMessage(), e);
        }
        region.expectFull();
    }

    private void readCsv(XmlText text, SourceGrid.Region region) {
        long gid = NO_NUMBER;
        for (int count = text.read(buffer, 0, BUFFER_BYTES); count >= 0; count = text.read(buffer, 0, BUFFER_BYTES)) {
            gid = readCsv(count, gid, region);
        }
        if (gid != NO_NUMBER) {
            region.add(new int[] {(int) gid}, 1);
        }
        region.expectFull();
    }

    /**
     * Parses the CSV in the buffer. It continues the number {@code begun}, and returns the number that is unfinished at
     * the end, if any.
     */
    private long readCsv(int count, long begun, SourceGrid.Region region) {
        long gid = begun;
        int found = 0;
        for (int i = 0; i < count; i++) {
            int character = buffer[i];
            if (character >= '0' && character <= '9') {
                gid = Math.max(gid, 0) * 10 + (character - '0');
                if (gid > TiledElement.MAX_GID) {
                    region.add(gids, found);
                    throw new TerraceException(
                            "cell " + region.nextCell() + " holds a number over " + TiledElement.MAX_GID);
                }
            } else if (character != ',' && character > ' ') {
                region.add(gids, found);
                throw new TerraceException("\"" + (char) character + "\" stands at cell " + region.nextCell()
                        + ", where only digits and commas can");
            } else if (gid != NO_NUMBER) {
                gids[found++] = (int) gid;
                gid = NO_NUMBER;
            }
        }
        region.add(gids, found);
        return gid;
    }

    private void readBinary(InputStream packed, String compression, SourceGrid.Region region) throws IOException {
        IntBuffer unpacked =
                ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        try (InputStream in = unpack(packed, compression)) {
            for (int count = BUFFER_BYTES; count == BUFFER_BYTES; ) {
                count = in.readNBytes(buffer, 0, BUFFER_BYTES);
                if (count % Integer.BYTES != 0) {
                    throw new TerraceException("the data ends in the middle of a cell");
                }
                unpacked.get(0, gids, 0, count / Integer.BYTES);
                region.add(gids, count / Integer.BYTES);
            }
        }
        if (packed.read() >= 0) {
            throw new TerraceException("more text follows the " + compression + " data");
        }
    }

    private static InputStream unpack(InputStream packed, String compression) throws IOException {
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStreamNoFinalizer(packed);
            default ->
                throw new TerraceException(
                        "the compression is " + SourceNames.quote(compression) + ", not zlib, gzip or zstd");
        };
    }
}
