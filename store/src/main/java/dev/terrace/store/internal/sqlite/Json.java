package dev.terrace.store.internal.sqlite;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.List;

/**
 * The world's records as JSON: a member for each component, and for a sealed type also {@code "is"} with the case's
 * name. Those names are public API, so the stored format changes only when the API does.
 */
final class Json {
    private static final List<Class<?>> SEALED_TYPES =
            List.of(Extent.class, Layout.class, Shape.class, Role.class, Property.class);

    private final JsonMapper mapper;

    Json() {
        JsonMapper.Builder builder = JsonMapper.builder()
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addMixIn(ContentHash.class, HashAsText.class)
                .addMixIn(TileCatalog.class, CatalogAsRecord.class);
        for (Class<?> type : SEALED_TYPES) {
            builder.addMixIn(type, Tagged.class);
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                builder.registerSubtypes(new NamedType(permitted, permitted.getSimpleName()));
            }
        }
        mapper = builder.build();
    }

    String write(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JacksonException e) {
            throw new TerraceException("cannot store " + value + ": " + e.getOriginalMessage(), e);
        }
    }

    <T> T read(String json, Class<T> type, String place) {
        try {
            return mapper.readValue(json, type);
        } catch (JacksonException e) {
            throw new TerraceException(place + " is damaged: " + e.getOriginalMessage(), e);
        }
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
