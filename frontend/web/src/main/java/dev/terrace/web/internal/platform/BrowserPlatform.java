package dev.terrace.web.internal.platform;

import dev.terrace.world.internal.platform.Compression;
import dev.terrace.world.internal.platform.Platform;
import dev.terrace.world.internal.platform.ZlibCompression;
import java.util.Arrays;

/** WebCrypto is of no use here: it is asynchronous, and absent from a page that came over plain HTTP. */
public final class BrowserPlatform implements Platform {
    private static final int INNER_PAD = 0x36;
    private static final int OUTER_PAD = 0x5C;

    private final Compression compression = new ZlibCompression();

    @Override
    public byte[] sha256(byte[] content) {
        return Sha256.of(content);
    }

    @Override
    public byte[] hmacSha256(byte[] key, byte[] content) {
        byte[] shortKey = key.length > Sha256.BLOCK_BYTES ? sha256(key) : key;
        return sha256(padded(shortKey, OUTER_PAD, sha256(padded(shortKey, INNER_PAD, content))));
    }

    @Override
    public boolean areEqual(byte[] first, byte[] second) {
        int difference = first.length ^ second.length;
        for (int i = 0; i < Math.min(first.length, second.length); i++) {
            difference |= first[i] ^ second[i];
        }
        return difference == 0;
    }

    @Override
    public long maxHeapBytes() {
        return BrowserLimits.HEAP_BYTES;
    }

    @Override
    public Compression compression() {
        return compression;
    }

    /** One block of the key under the pad, followed by the content. */
    private static byte[] padded(byte[] key, int pad, byte[] content) {
        byte[] bytes = Arrays.copyOf(key, Sha256.BLOCK_BYTES + content.length);
        for (int i = 0; i < Sha256.BLOCK_BYTES; i++) {
            bytes[i] = (byte) (bytes[i] ^ pad);
        }
        System.arraycopy(content, 0, bytes, Sha256.BLOCK_BYTES, content.length);
        return bytes;
    }
}
