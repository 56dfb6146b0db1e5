package dev.terrace.store.internal.sql;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.terrace.store.internal.stored.StoredForms;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.Unicode;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads JSON, with a member for each component of a record, and for a sealed type also {@code "is"} with the
 * case's name. Players, definitions, objects and properties go through their {@link StoredForms stored forms}.
 */
public final class Json {
    private final JsonMapper mapper;

    /** {@code moreSealedTypes} are those of another module's records. */
    public Json(Class<?>... moreSealedTypes) {
        JsonMapper.Builder builder = JsonMapper.builder(readingAllThatItWrites())
                .addModule(JsonKeys.module())
                .addModule(StoredForms.module())
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(ContentHash.class, HashAsText.class);
        builder.addMixIn(ChunkTraits.class, TraitsAsBytes.class);
        Stream.concat(StoredForms.SEALED_TYPES.stream(), Stream.of(moreSealedTypes))
                .forEach(type -> {
                    builder.addMixIn(type, Tagged.class);
                    casesOf(type).forEach(each -> builder.registerSubtypes(new NamedType(each, each.getSimpleName())));
                });
        mapper = builder.build();
    }

    public String write(Object value) {
        try {
            return escapeLoneSurrogates(mapper.writeValueAsString(value));
        } catch (JacksonException e) {
            throw new TerraceException("cannot store " + value + ": " + e.getOriginalMessage(), e);
        }
    }

    public <T> T read(String json, Class<T> type, String place) {
        try {
            return mapper.readValue(json, type);
        } catch (JacksonException e) {
            throw new TerraceException(place + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    /** A record with one more member. */
    String writeWith(Object record, String member, Object value) {
        String json = write(record);
        return json.substring(0, json.length() - 1) + "," + write(member) + ":" + write(value) + "}";
    }

    /** Reads what {@link #writeWith} wrote, as the record and the value of the member, which is null if it is absent. */
    <T, M, R> R readWith(
            String json,
            Class<T> type,
            String member,
            Class<M> memberType,
            String place,
            BiFunction<T, @Nullable M, R> join) {
        try {
            if (!(mapper.readTree(json) instanceof ObjectNode record)) {
                throw new TerraceException(place + " is damaged: it is not a record");
            }
            JsonNode value = record.remove(member);
            return join.apply(
                    mapper.treeToValue(record, type), value == null ? null : mapper.treeToValue(value, memberType));
        } catch (JacksonException e) {
            throw new TerraceException(place + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    /** A record with another text in one member, or null if it has not the expected one there, or is damaged. */
    @Nullable
    String replaced(String json, String member, String expected, String text) {
        try {
            return mapper.readTree(json) instanceof ObjectNode record
                            && expected.equals(record.path(member).textValue())
                    ? write(record.put(member, text))
                    : null;
        } catch (JacksonException damaged) {
            return null;
        }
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

    private static Stream<Class<?>> casesOf(Class<?> type) {
        return type.isSealed() ? Stream.of(type.getPermittedSubclasses()).flatMap(Json::casesOf) : Stream.of(type);
    }

    abstract static class TraitsAsBytes {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        TraitsAsBytes(byte[] bytes) {}

        @JsonValue
        abstract byte[] toBytes();
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
    private interface Tagged {}

    abstract static class HashAsText {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static ContentHash parse(String hex) {
            return ContentHash.parse(hex);
        }

        @JsonValue
        @Override
        public abstract String toString();
    }
}
