package dev.terrace.store.internal.sql;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.terrace.store.internal.json.JsonTypes;
import dev.terrace.store.internal.json.RecordReader;
import dev.terrace.store.internal.json.RecordWriter;
import dev.terrace.store.internal.stored.StoredForms;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Unicode;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads JSON, with a member for each component of a record, and for a sealed type also {@code "is"} with the
 * case's name. Players, definitions, objects and properties go through their {@link StoredForms stored forms}.
 */
public final class Json {
    private final JsonFactory factory = readingAllThatItWrites();
    private final JsonTypes types;

    /** {@code moreSealedTypes} are those of another module's records. */
    public Json(Class<?>... moreSealedTypes) {
        List<Class<?>> sealedTypes = new ArrayList<>(StoredForms.SEALED_TYPES);
        Collections.addAll(sealedTypes, moreSealedTypes);
        types = new JsonTypes(StoredForms.ALL, sealedTypes);
    }

    public String write(Object value) {
        StringWriter json = new StringWriter();
        try (JsonGenerator out = factory.createGenerator(json)) {
            new RecordWriter(types, out).write(value);
        } catch (IOException e) {
            throw new TerraceException("cannot store " + value + ": " + reasonOf(e), e);
        }
        return escapeLoneSurrogates(json.toString());
    }

    public <T> T read(String json, Class<T> type, String place) {
        try (JsonParser in = factory.createParser(json)) {
            return new RecordReader(types, in).read(type);
        } catch (IOException e) {
            throw new TerraceException(place + " is damaged: " + reasonOf(e), e);
        }
    }

    /** A record with another text in one member, or null if it has not the expected one there, or is damaged. */
    @Nullable
    String replaced(String json, String member, String expected, String text) {
        try {
            if (read(json, Object.class, "it") instanceof Map<?, ?> record && expected.equals(record.get(member))) {
                Map<Object, Object> changed = new LinkedHashMap<>(record);
                changed.put(member, text);
                return write(changed);
            }
            return null;
        } catch (TerraceException damaged) {
            return null;
        }
    }

    private static @Nullable String reasonOf(IOException failure) {
        return failure instanceof JacksonException parsing ? parsing.getOriginalMessage() : failure.getMessage();
    }

    /**
     * Jackson's limits on reading guard against strangers' documents. Here they would only make a record that was saved
     * unreadable, as would its refusal of many names with one hash.
     */
    private static JsonFactory readingAllThatItWrites() {
        return JsonFactory.builder()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNameLength(Integer.MAX_VALUE)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    /** A database holds UTF-8, and its driver would put a question mark in their place. */
    private static String escapeLoneSurrogates(String json) {
        if (Unicode.isWellFormed(json)) {
            return json;
        }
        StringBuilder escaped = new StringBuilder();
        json.codePoints().forEach(point -> {
            if (Unicode.isLoneSurrogate(point)) {
                escaped.append("\\u").append(Integer.toHexString(point));
            } else {
                escaped.appendCodePoint(point);
            }
        });
        return escaped.toString();
    }
}
