package dev.terrace.store.internal.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoredFormsTest {
    private static final String PLAYER = """
        {"name":"ada","map":"town","position":{"x":1,"y":2,"z":3},"flying":true,"flightSources":{"boots":7,"wings":8},\
        "admissions":[{"map":"cave","z":-1},{"map":"town","z":2}],"statuses":["PARALYZED","LANTERN"],\
        "lastStood":{"x":4,"y":5,"z":0},"centre":{"x":9000,"y":17000},"readyTick":6,\
        "profile":{"appearance":"knight","team":"red","data":{"coins":{"is":"Whole","value":3}}}}""";

    private final Json json = new Json();

    @Test
    void aPlayerOfFormat2IsReadAndWrittenAsItIsPinnedHere() {
        ActorState player = json.read(PLAYER, ActorState.class, "the player");

        assertThat(player.readyTick()).isEqualTo(6);
        assertThat(player.statuses()).containsOnly(Status.PARALYZED, Status.LANTERN);
        assertThat(json.write(player)).isEqualTo(PLAYER);
    }

    @Test
    void aRecordThatLacksAMemberOrBreaksALimitIsDamaged() {
        assertThatThrownBy(() -> json.read("{\"name\":\"ada\"}", ActorState.class, "the player"))
                .hasMessage("the player is damaged: a member is missing");
        assertThatThrownBy(() -> json.read(PLAYER.replace("knight", ""), ActorState.class, "the player"))
                .hasMessageContainingAll("the player is damaged", "an appearance");
    }

    /** A component that is added to one of the world's records would otherwise be lost at the next restart, unnoticed. */
    @Test
    void everyComponentOfTheWorldsRecordsIsStored() {
        Set<Type> seen = new HashSet<>();
        assertStored(ActorState.class, StoredPlayer.class, seen);
        assertStored(MapDefinition.class, StoredDefinition.class, seen);
        assertStored(MapObject.class, StoredObject.class, seen);
        assertStored(TileType.class, StoredTileType.class, seen);
        assertStored(TerrainSet.class, StoredCatalog.StoredTerrainSet.class, seen);
    }

    private static void assertStored(Type own, Type stored, Set<Type> seen) {
        if (own instanceof ParameterizedType container) {
            int last = container.getActualTypeArguments().length - 1;
            assertStored(
                    container.getActualTypeArguments()[last],
                    ((ParameterizedType) stored).getActualTypeArguments()[last],
                    seen);
        } else if (own instanceof Class<?> type
                && stored instanceof Class<?> form
                && form != String.class
                && !type.isEnum()
                && seen.add(type)) {
            if (type.isRecord()) {
                assertThat(form.getPackage()).isEqualTo(StoredForms.class.getPackage());
            }
            Map<String, Type> storedParts = partsOf(form);
            partsOf(type).forEach((name, part) -> {
                assertThat(storedParts)
                        .as("the stored form of " + type.getName())
                        .containsKey(name);
                assertStored(part, storedParts.get(name), seen);
            });
        }
    }

    /** A record's components, or a sealed type's cases, by name. */
    private static Map<String, Type> partsOf(Class<?> type) {
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .collect(Collectors.toMap(Class::getSimpleName, each -> each));
        }
        return type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .collect(Collectors.toMap(RecordComponent::getName, RecordComponent::getGenericType))
                : Map.of();
    }
}
