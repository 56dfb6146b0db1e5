package dev.terrace.world;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Identifies the content of a chunk or an image. It is the first 128 bits of a SHA-256 digest. */
public record ContentHash(long high, long low) {
    public static final int BYTES = 16;

    public static ContentHash of(byte[] content) {
        try {
            ByteBuffer digest =
                    ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(content));
            return new ContentHash(digest.getLong(), digest.getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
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
        return HexFormat.of().formatHex(toBytes());
    }
}
