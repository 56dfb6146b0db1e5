package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A map's data and saved timers last as long as the map does. */
@Timeout(60)
class MapDataTest {
    private static final DataKey<Integer> ROUND = new DataKey<>("round", Integer.class, 0, Audience.NOBODY);

    private final List<String> ended = new ArrayList<>();
    private WorldFolder stored;
    private SteppedWorld world;

    @BeforeEach
    void start(@TempDir Path folder) {
        stored = Fields.folder(folder, Fields.map("main", 1, 1));
        stored.putMap(Imports.SOURCE, Fields.map("cave", 1, 2)::copyTo);
        world = new SteppedWorld(
                stored,
                game -> game.on(GameEvent.TimerEnded.class, timer -> {
                    ended.add(timer.map().name() + " " + timer.name());
                    timer.map().set(ROUND, timer.map().get(ROUND) + timer.valueAs(Integer.class));
                }));
        world.setThrowsFailures(true);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void aTimerCountsOnceWhicheverTickTheServerCrashesIn() {
        int rounds = 2 * ServerLimits.COMMIT_INTERVAL_TICKS;
        for (int ticks = 0; ticks < rounds; ticks += 4) {
            map("main").schedule("bell", ServerLimits.COMMIT_INTERVAL_TICKS + 2, 1);
            world.tick(ServerLimits.COMMIT_INTERVAL_TICKS + ticks);
            world.crash();
            world.tick(rounds);
        }

        assertThat(map("main").get(ROUND)).isEqualTo(rounds / 4);
    }

    @Test
    void theyFollowAnImportAndARenameAndASnapshotBringsThemBack() {
        SteppedPlayer builder = world.join(ClientOptions.of("ann").asBuilder());
        map("cave").set(ROUND, 1);
        map("cave").schedule("bell", 5000, 10);
        Imports.run(world, stored, Fields.map("cave", 1, 3));
        map("cave").set(ROUND, map("cave").get(ROUND) + 1);
        request(builder, new EditorCommand.RenameMap("cave", "mine"));
        assertThat(map("mine").get(ROUND)).isEqualTo(2);
        map("mine").set(ROUND, 3);
        request(builder, new EditorCommand.DeleteMap("mine", UUID.randomUUID(), null));
        world.close();

        stored.restoreSnapshot(2);
        stored.putMap(Fields.map("cave", 1, 2)::copyTo);
        world = new SteppedWorld(stored, Game.NONE);

        assertThat(map("mine").get(ROUND)).isEqualTo(3);
        assertThat(map("mine").ticksUntil("bell").orElseThrow()).isBetween(1L, 4990L);
        assertThat(map("cave").get(ROUND)).isZero();
    }

    @Test
    void aRestoreTakesBackWhatWasDoneOnceTogetherWithItsMark() {
        Imports.run(world, stored, Fields.map("cave", 1, 3));
        assertThat(map("cave").once("dragon")).isTrue();
        map("cave").spawnSaved(NpcKind.of("Dragon", "bird"), CellPos.ORIGIN);
        world.close();

        stored.restoreSnapshot(1);
        world = new SteppedWorld(stored, Game.NONE);

        assertThat(map("cave").npc("Dragon")).isNull();
        assertThat(map("cave").once("dragon")).isTrue();
    }

    @Test
    void anInstanceCopiesTheDataButNoTimerAndSavesNothing() {
        map("cave").set(ROUND, 1);
        map("cave").schedule("bell", 2, 10);
        GameMap copy = world.server().world().openInstance(map("cave"), "copy");
        copy.schedule("gong", 3, 100);
        world.tick(3);
        assertThat(ended).containsExactly("cave bell", "copy gong");
        assertThat(copy.get(ROUND)).isEqualTo(101);

        world.restart();

        assertThat(map("cave").get(ROUND)).isEqualTo(11);
    }

    @Test
    void aFullMapRefusesMoreAndTakesItOnceThereIsRoom() {
        String text = "x".repeat(60_000);
        GameMap copy = world.server().world().openInstance(map("cave"), "copy");
        assertThatThrownBy(() -> IntStream.range(0, 300).forEach(i -> copy.schedule("t" + i, 9, text)))
                .hasMessageContaining("may take 16 MiB");

        copy.unschedule("t0");
        copy.schedule("last", 9, text);

        assertThat(copy.ticksUntil("last")).hasValue(9);
    }

    private void request(SteppedPlayer builder, EditorCommand command) {
        List<String> answers = new ArrayList<>();
        builder.client().building().request(command, answers::add);
        world.tickUntil(() -> !answers.isEmpty());
        assertThat(answers).containsOnlyNulls();
    }

    private GameMap map(String name) {
        return world.server().world().map(name);
    }
}
