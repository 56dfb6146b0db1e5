package dev.terrace.protocol.internal;

import dev.terrace.world.TerraceException;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What a player may be called. */
public final class PlayerNames {
    /** A name may not look like an IPv4 address, since a ban can name either. */
    private static final Pattern NAME =
            Pattern.compile("(?!\\d+(\\.\\d+){3}$)[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_.' -]*[\\p{L}\\p{M}\\p{N}_.])?");

    /** These count as letters or marks but show nothing, so they would let one name pass for another. */
    private static final Pattern BLANK = Pattern.compile(
            "[\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u3164\\uFE00-\\uFE0F\\uFFA0\\x{E0100}-\\x{E01EF}]|  ");

    private PlayerNames() {}

    /** Returns the name with its accents composed, or throws a {@link TerraceException}. */
    public static String check(String name) {
        if (name.length() > Protocol.MAX_PLAYER_NAME_CHARS
                || !NAME.matcher(name).matches()
                || BLANK.matcher(name).find()) {
            throw new TerraceException("a name has 1 to " + Protocol.MAX_PLAYER_NAME_CHARS
                    + " letters, digits and _, with spaces and . ' - only between them");
        }
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
