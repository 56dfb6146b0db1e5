package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;

/**
 * Holds layer data in a scratch file while a JSON file is read. Tiled sorts its keys, so a layer's cells come before
 * its width, and cannot be put in their places as they arrive.
 */
final class CellSpool implements AutoCloseable {
    /** One layer's or chunk's gids as little-endian bytes, which may be compressed if they were base64. */
    record Span(long startBytes, long endBytes, boolean wasBase64) {}

    private static final int BUFFER_BYTES = 1 << 16;

    private final FileChannel file = CellStore.openScratchFile();
    private final ByteBuffer pending = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    /** Copies the array or base64 string at the parser's position to the scratch file. */
    Span add(JsonParser json) throws IOException {
        long startBytes = file.position();
        boolean base64 = json.hasToken(JsonToken.VALUE_STRING);
        if (base64) {
            json.readBinaryValue(Base64Variants.MIME, Channels.newOutputStream(file));
        } else {
            addNumbers(json);
        }
        return new Span(startBytes, file.position(), base64);
    }

    /** The bytes of a span. Nothing more may be added once one is read. */
    InputStream read(Span span) throws IOException {
        file.position(span.startBytes());
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                long leftBytes = span.endBytes() - file.position();
                if (length == 0) {
                    return 0;
                }
                return leftBytes == 0
                        ? -1
                        : file.read(ByteBuffer.wrap(buffer, offset, (int) Math.min(length, leftBytes)));
            }
        };
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void addNumbers(JsonParser json) throws IOException {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            // Programs that keep a gid in a signed int write flipped tiles as negative numbers.
            double gid = json.hasToken(JsonToken.VALUE_NUMBER_INT)
                    ? (double) json.getLongValue()
                    : json.hasToken(JsonToken.VALUE_NUMBER_FLOAT) ? json.getDoubleValue() : Double.NaN;
            if (gid != Math.rint(gid) || gid < Integer.MIN_VALUE || gid > TiledElement.MAX_GID) {
                throw new TerraceException(
                        "a cell holds " + SourceNames.quote(json.getText()) + ", which is not a tile's number");
            }
            if (!pending.hasRemaining()) {
                flush();
            }
            pending.putInt((int) (long) gid);
        }
        flush();
    }

    private void flush() throws IOException {
        pending.flip();
        while (pending.hasRemaining()) {
            file.write(pending);
        }
        pending.clear();
    }
}
