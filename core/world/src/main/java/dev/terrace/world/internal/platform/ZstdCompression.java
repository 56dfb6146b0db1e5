package dev.terrace.world.internal.platform;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import java.util.zip.DataFormatException;

/** One zstd frame, which is how chunks are stored and usually sent. */
final class ZstdCompression implements Compression {
    private static final int LEVEL = 3;

    @Override
    public byte[] compress(byte[] content) {
        return Zstd.compress(content, LEVEL);
    }

    @Override
    public byte[] decompress(byte[] compressed, int maxBytes) throws DataFormatException {
        try {
            long sizeBytes = compressed.length == 0 ? -1 : Zstd.getFrameContentSize(compressed);
            if (sizeBytes < 1 || sizeBytes > maxBytes) {
                throw new DataFormatException("it is not a compressed chunk");
            }
            return Zstd.decompress(compressed, (int) sizeBytes);
        } catch (ZstdException e) {
            throw new DataFormatException(e.getMessage());
        }
    }
}
