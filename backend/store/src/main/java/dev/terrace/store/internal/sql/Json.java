package dev.terrace.store.internal.sql;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.Unicode;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The world's records as JSON: a member for each component, and for a sealed type also {@code "is"} with the case's
 * name. Those names are public API, so the stored format changes only when the API does.
 */
public final class Json {
    private static final List<Class<?>> SEALED_TYPES =
            List.of(Extent.class, Layout.class, Shape.class, Role.class, Property.class);

    private final JsonMapper mapper;

    /** {@code moreSealedTypes} are those of another module's records. */
    public Json(Class<?>... moreSealedTypes) {
        JsonMapper.Builder builder = JsonMapper.builder(readingAllThatItWrites())
                .addModule(JsonKeys.module())
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(ContentHash.class, HashAsText.class)
                .addMixIn(TileCatalog.class, CatalogAsRecord.class);
        builder.addMixIn(ChunkTraits.class, TraitsAsBytes.class);
        Stream.concat(SEALED_TYPES.stream(), Stream.of(moreSealedTypes)).forEach(type -> {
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

    abstract static class CatalogAsRecord {
        @JsonCreator
        CatalogAsRecord(
                @JsonProperty("types") List<TileType> types,
                @JsonProperty("terrainSets") List<TerrainSet> terrainSets) {}

        @JsonProperty
        abstract List<TileType> types();

        @JsonProperty
        abstract List<TerrainSet> terrainSets();
    }
}
