package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.ObjectIds;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a game can rely on in the maps that it is given. */
@Timeout(60)
class MapHandlesTest {
    @TempDir
    Path folder;

    private SteppedWorld world;

    @BeforeEach
    void start() {
        world = Fields.world(folder, 1);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void oneMapIsOneObjectHoweverItIsReached() {
        world.join(ClientOptions.of("ann"));
        GameMap start = game().startMap();
        List<GameMap> reached = new ArrayList<>();
        game().on(GameEvent.MapImported.class, imported -> reached.add(imported.map()));
        Imports.run(world, new WorldFolder(folder), Fields.map("main", 1, 2));
        reached.add(game().player("ann").map());
        reached.add(game().map("main"));
        reached.add(game().maps().get(0));
        reached.add(start.spawn(NpcKind.of("guard", "knight"), CellPos.ORIGIN).map());

        assertThat(reached).hasSize(5).allSatisfy(map -> assertThat(map).isSameAs(start));
        assertThat(game().openInstance(start, "copy"))
                .isSameAs(game().map("copy"))
                .isNotEqualTo(start);
    }

    @Test
    void noIdOfAnObjectStopsNewOnesFromBeingGiven() {
        int sparse = ObjectIds.FIRST_SPARSE_ID;
        Set<Integer> taken =
                new HashSet<>(List.of(Integer.MAX_VALUE, Integer.MAX_VALUE - 2, sparse - 1, sparse, sparse + 5));
        taken.forEach(this::put);

        assertThat(taken.add(game().startMap().newObjectId())).isTrue();
        int first = world.server().maps().start().reserveObjectIds(ServerLimits.RESERVED_OBJECT_IDS);
        assertThat(IntStream.range(first, first + ServerLimits.RESERVED_OBJECT_IDS))
                .isNotEmpty()
                .allMatch(taken::add);
        assertThat(taken.add(game().startMap().newObjectId())).isTrue();
        assertThat(taken).allMatch(id -> id > 0);
    }

    @Test
    void anIdIsNotGivenAgainAfterAnImport() {
        int before = game().startMap().newObjectId();
        Imports.run(world, new WorldFolder(folder), Fields.map("main", 1, 2));
        assertThat(game().startMap().newObjectId()).isNotEqualTo(before);
    }

    private void put(int id) {
        game().startMap().edit(new Edit.PutObject(MapObject.inCell(id, CellPos.ORIGIN, 0, null, new Role.Scenery())));
    }

    private GameWorld game() {
        return world.server().world();
    }
}
