package dev.terrace.store.internal.json;

import dev.terrace.world.internal.Unicode;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Lets any string be the key of a map. Jackson writes a member's name with a lone surrogate but refuses to read it, so
 * such a key is stored as a marker and its UTF-16 code units in hexadecimal. So is a key that starts with the marker.
 */
final class JsonKeys {
    private static final String MARKER = "\0utf16:";

    /** Format 1 had no such encoding, so any other key that starts with the marker is read as it stands. */
    private static final Pattern ENCODED = Pattern.compile(MARKER + "(?:[0-9a-f]{4})++");

    private JsonKeys() {}

    static String nameOf(String key) {
        if (Unicode.isWellFormed(key) && !key.startsWith(MARKER)) {
            return key;
        }
        StringBuilder name = new StringBuilder(MARKER);
        key.chars().forEach(unit -> name.append(HexFormat.of().toHexDigits((char) unit)));
        return name.toString();
    }

    static String keyOf(String name) {
        if (!name.startsWith(MARKER) || !ENCODED.matcher(name).matches()) {
            return name;
        }
        return ByteBuffer.wrap(HexFormat.of().parseHex(name, MARKER.length(), name.length()))
                .asCharBuffer()
                .toString();
    }
}
