package dev.terrace.store.internal.stored;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.json.JsonForm;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Tileset;
import java.util.List;
import java.util.UUID;

/** The forms in which the world's records and values are stored. */
public final class StoredForms {
    /** A case of one of these is stored with its simple name. */
    public static final List<Class<?>> SEALED_TYPES =
            List.of(StoredExtent.class, StoredLayout.class, StoredShape.class, StoredRole.class, StoredProperty.class);

    public static final List<JsonForm<?, ?>> ALL = List.of(
            new JsonForm<>(ActorState.class, StoredPlayer.class, StoredPlayer::of, StoredPlayer::toState),
            new JsonForm<>(SavedNpc.class, StoredNpc.class, StoredNpc::of, StoredNpc::toNpc),
            new JsonForm<>(MapEntry.class, StoredMapEntry.class, StoredMapEntry::of, StoredMapEntry::toEntry),
            new JsonForm<>(
                    MapDefinition.class, StoredDefinition.class, StoredDefinition::of, StoredDefinition::toDefinition),
            new JsonForm<>(
                    MapWithUses.class, StoredDefinition.class, StoredDefinition::of, StoredDefinition::toMapWithUses),
            new JsonForm<>(Tileset.class, StoredTileset.class, StoredTileset::of, StoredTileset::toTileset),
            new JsonForm<>(MapObject.class, StoredObject.class, StoredObject::of, StoredObject::toObject),
            new JsonForm<>(Property.class, StoredProperty.class, StoredProperty::of, StoredProperty::toProperty),
            new JsonForm<>(ChunkTraits.class, byte[].class, ChunkTraits::toBytes, ChunkTraits::new),
            new JsonForm<>(ContentHash.class, String.class, ContentHash::toString, ContentHash::parse),
            new JsonForm<>(UUID.class, String.class, UUID::toString, UUID::fromString));

    private StoredForms() {}
}
