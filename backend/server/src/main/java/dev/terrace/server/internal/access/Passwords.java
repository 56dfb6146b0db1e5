package dev.terrace.server.internal.access;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.text.Normalizer;

/** Argon2id hashes, which carry their own parameters. Each takes tens of milliseconds, so keep it off the tick thread. */
public final class Passwords {
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;
    private static final int HASH_BYTES = 32;
    private static final int SALT_BYTES = 16;

    private Passwords() {}

    /** Throws a {@link TerraceException} for a password that is too short or too long. */
    public static String hash(String password) {
        WorldLimits.checkRange(
                "the password's length", password.length(), Protocol.MIN_PASSWORD_CHARS, Protocol.MAX_PASSWORD_CHARS);
        return Password.hash(normalized(password))
                .addRandomSalt(SALT_BYTES)
                .with(Argon2Function.getInstance(MEMORY_KIB, PASSES, 1, HASH_BYTES, Argon2.ID))
                .getResult();
    }

    static boolean matches(String password, String hash) {
        return Password.check(normalized(password), hash).with(Argon2Function.getInstanceFromHash(hash));
    }

    // Systems encode an accented letter in different ways, which must all give the same hash.
    private static String normalized(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFC);
    }
}
