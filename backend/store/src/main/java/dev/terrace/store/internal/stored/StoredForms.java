package dev.terrace.store.internal.stored;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Tileset;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Has Jackson write and read the world's records through their stored forms, wherever they occur in a document. */
public final class StoredForms {
    /** A case of one of these is stored with its simple name. */
    public static final List<Class<?>> SEALED_TYPES =
            List.of(StoredExtent.class, StoredLayout.class, StoredShape.class, StoredRole.class, StoredProperty.class);

    private StoredForms() {}

    public static SimpleModule module() {
        SimpleModule module = new SimpleModule("stored forms");
        add(module, ActorState.class, StoredPlayer.class, StoredPlayer::of, StoredPlayer::toState);
        add(module, SavedNpc.class, StoredNpc.class, StoredNpc::of, StoredNpc::toNpc);
        add(module, MapEntry.class, StoredMapEntry.class, StoredMapEntry::of, StoredMapEntry::toEntry);
        add(module, MapDefinition.class, StoredDefinition.class, StoredDefinition::of, StoredDefinition::toDefinition);
        add(module, Tileset.class, StoredTileset.class, StoredTileset::of, StoredTileset::toTileset);
        add(module, MapObject.class, StoredObject.class, StoredObject::of, StoredObject::toObject);
        add(module, Property.class, StoredProperty.class, StoredProperty::of, StoredProperty::toProperty);
        return module;
    }

    private static <T, S> void add(
            SimpleModule module,
            Class<T> type,
            Class<S> storedType,
            Function<T, S> toStored,
            Function<S, T> fromStored) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(toStored.apply(value), out);
            }
        });
        module.addDeserializer(type, new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                S stored = context.readValue(in, storedType);
                try {
                    return fromStored.apply(stored);
                } catch (RuntimeException invalid) {
                    String problem =
                            invalid instanceof NullPointerException ? "a member is missing" : invalid.getMessage();
                    throw JsonMappingException.from(in, problem, invalid);
                }
            }
        });
    }
}
