package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game hears actors come off plates and triggers even if the simulation that had them there runs no more. */
class ContactReleaseTest {
    private static final CellPos SPAWN = new CellPos(16, 16, 0);

    private final List<String> log = new ArrayList<>();
    private WorldFolder folder;
    private SteppedWorld stepped;
    private GameWorld world;

    @BeforeEach
    void start(@TempDir Path path) {
        folder = Fields.folder(path, mapWithSensors());
        stepped = new SteppedWorld(folder, Game.NONE);
        world = stepped.server().world();
        stepped.join(ClientOptions.of("a"));
        world.on(GameEvent.PlateChanged.class, event -> log.add(event.actor() + " plate " + event.pressed()));
        world.on(GameEvent.Triggered.class, event -> log.add(event.actor() + " trigger " + event.entered()));
    }

    @AfterEach
    void stop() {
        stepped.close();
    }

    @Test
    void anImportReleasesWhatTheNewMapDoesNotHave() {
        Imports.run(stepped, folder, Fields.map("main", 1, 2));

        assertThat(log).containsExactly("a plate false", "a trigger false");
    }

    @Test
    void aRestartedSimulationReleasesBeforeItPressesAgain() {
        stepped.server().maps().start().submit(new SimInput.ObjectPut(null));
        assertThatThrownBy(stepped::tick).isInstanceOf(NullPointerException.class);
        stepped.settle();

        assertThat(log).containsExactly("a plate false", "a trigger false", "a plate true", "a trigger true");
    }

    @Test
    void aPlateIsReleasedByWhoeverIsOnItAndNotByWhoeverPressedIt() {
        stepped.edit(new Edit.SetBodyCollision(false));
        stepped.join(ClientOptions.of("b"));
        world.player("a").teleport(CellPos.ORIGIN);
        stepped.settle();
        log.clear();

        Imports.run(stepped, folder, Fields.map("main", 1, 2));

        assertThat(log).containsExactly("b plate false", "b trigger false");
    }

    @Test
    void aPlayerLeavesTheTriggersOfAnInstanceThatIsDropped() {
        GameMap instance = world.openInstance(world.startMap(), "copy");
        world.player("a").teleport(instance, SPAWN);
        stepped.settle();
        log.clear();

        world.dropInstance(instance);

        assertThat(log).containsExactly("a trigger false");
    }

    private static MemoryMap mapWithSensors() {
        MemoryMap map = Fields.map("main", 1, 1);
        map.finish(
                map.definition(),
                List.of(
                        MapObject.inCell(1, SPAWN, 0, null, new Role.Plate()),
                        MapObject.inCell(2, SPAWN, 0, null, new Role.Trigger())));
        return map;
    }
}
