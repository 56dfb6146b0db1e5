package dev.terrace.store.internal.sql;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.terrace.world.internal.Unicode;
import java.io.IOException;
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

    static SimpleModule module() {
        return new SimpleModule()
                .addKeySerializer(String.class, new JsonSerializer<>() {
                    @Override
                    public void serialize(String key, JsonGenerator out, SerializerProvider unused) throws IOException {
                        out.writeFieldName(Unicode.isWellFormed(key) && !key.startsWith(MARKER) ? key : encode(key));
                    }
                })
                .addKeyDeserializer(String.class, new KeyDeserializer() {
                    @Override
                    public String deserializeKey(String name, DeserializationContext unused) {
                        return ENCODED.matcher(name).matches() ? decode(name) : name;
                    }
                });
    }

    private static String encode(String key) {
        StringBuilder name = new StringBuilder(MARKER);
        key.chars().forEach(unit -> name.append(HexFormat.of().toHexDigits((char) unit)));
        return name.toString();
    }

    private static String decode(String name) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(name, MARKER.length(), name.length()))
                .asCharBuffer()
                .toString();
    }
}
