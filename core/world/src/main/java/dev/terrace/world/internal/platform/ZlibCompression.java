package dev.terrace.world.internal.platform;

import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** One zlib stream, which is how chunks are sent to a client that has no zstd. */
public final class ZlibCompression implements Compression {
    private static final int BLOCK_BYTES = 4096;

    @Override
    public byte[] compress(byte[] content) {
        Deflater deflater = new Deflater();
        deflater.setInput(content);
        deflater.finish();
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        byte[] block = new byte[BLOCK_BYTES];
        while (!deflater.finished()) {
            compressed.write(block, 0, deflater.deflate(block));
        }
        deflater.end();
        return compressed.toByteArray();
    }

    @Override
    public byte[] decompress(byte[] compressed, int maxBytes) throws DataFormatException {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(compressed);
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            byte[] block = new byte[BLOCK_BYTES];
            for (int count;
                    !inflater.finished() && content.size() <= maxBytes && (count = inflater.inflate(block)) > 0; ) {
                content.write(block, 0, count);
            }
            if (!inflater.finished() || content.size() == 0 || content.size() > maxBytes) {
                throw new DataFormatException("it is not a compressed chunk");
            }
            return content.toByteArray();
        } finally {
            inflater.end();
        }
    }
}
