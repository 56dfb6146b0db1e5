package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.platform.Platform;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secret keys by which a server knows a client again, and the proof by which a client knows the server. */
public final class LoginKeys {
    /** The length of a key, and of a challenge. */
    public static final int BYTES = 32;

    private LoginKeys() {}

    /** A new key or challenge. */
    public static ByteString random() {
        byte[] bytes = new byte[BYTES];
        new SecureRandom().nextBytes(bytes);
        return ByteString.copyFrom(bytes);
    }

    /** Throws a {@link TerraceException} unless a key or a challenge is empty or of the right length. */
    public static ByteString check(ByteString bytes) {
        if (!bytes.isEmpty() && bytes.size() != BYTES) {
            throw new TerraceException("a key or a challenge has " + BYTES + " bytes, not " + bytes.size());
        }
        return bytes;
    }

    /** A key is random and too long to guess, so unlike a password it needs neither salt nor a slow hash. */
    public static ByteString hashOf(ByteString key) {
        return ByteString.wrap(Platform.CURRENT.sha256(key.toByteArray()));
    }

    /** What only a server that has the key's hash can compute. It covers the address that the server says it has. */
    public static ByteString proofOf(ByteString keyHash, ByteString challenge, String address) {
        byte[] signed = challenge.concat(ByteString.copyFromUtf8(address)).toByteArray();
        return ByteString.wrap(Platform.CURRENT.hmacSha256(keyHash.toByteArray(), signed));
    }

    /** Takes the same time wherever the two differ. */
    public static boolean areEqual(ByteString first, ByteString second) {
        return Platform.CURRENT.areEqual(first.toByteArray(), second.toByteArray());
    }

    public static String toHex(ByteString bytes) {
        return HexFormat.of().formatHex(bytes.toByteArray());
    }
}
