package dev.terrace.world;

import dev.terrace.world.internal.platform.Platform;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Identifies the content of a chunk or an image. It is the first 128 bits of a SHA-256 digest. */
public record ContentHash(long high, long low) {
    public static final int BYTES = 16;

    public static ContentHash of(byte[] content) {
        ByteBuffer digest = ByteBuffer.wrap(Platform.CURRENT.sha256(content));
        return new ContentHash(digest.getLong(), digest.getLong());
    }

    public static ContentHash fromBytes(byte[] bytes) {
        if (bytes.length != BYTES) {
            throw new TerraceException("a hash has " + BYTES + " bytes, not " + bytes.length);
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return new ContentHash(buffer.getLong(), buffer.getLong());
    }

    /** The inverse of {@link #toString}. */
    public static ContentHash parse(String hex) {
        return fromBytes(HexFormat.of().parseHex(hex));
    }

    public byte[] toBytes() {
        return ByteBuffer.allocate(BYTES).putLong(high).putLong(low).array();
    }

    /** 32 lower-case hexadecimal digits, safe as a file name. */
    @Override
    public String toString() {
        return hex(high) + hex(low);
    }

    private static String hex(long value) {
        String digits = Long.toHexString(value);
        return "0".repeat(2 * Long.BYTES - digits.length()) + digits;
    }
}
