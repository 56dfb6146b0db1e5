package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.WorldTable;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game's tables, on a disk that lags and fails. */
class WorldTableTest {
    public record Guild(String motto, List<String> members) {}

    private final Queue<Runnable> diskWork = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private boolean lagging;
    private boolean readsFail;
    private SteppedWorld world;

    @BeforeEach
    void start(@TempDir Path folder) {
        world = new SteppedWorld(
                Fields.folder(folder, Fields.map("main", 1, 1)), Game.NONE, this::failingCommits, work -> {
                    diskWork.add(work);
                    if (!lagging) {
                        runDisk();
                    }
                });
        world.setThrowsFailures(true);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void eachReadShowsExactlyTheEarlierChangesWhileCommitsLagFailAndLandUnannounced() {
        WorldTable<Long> table = table("scores", Long.class);
        Map<String, Long> model = new TreeMap<>();
        List<Object> expected = new ArrayList<>();
        List<Object> answers = new ArrayList<>();
        lagging = true;
        for (int step = 0; step < 1500; step++) {
            String key = "k" + random.nextInt(12);
            long number = random.nextInt(-5, 6);
            switch (random.nextInt(12)) {
                case 0 -> {
                    table.set(key, number);
                    model.put(key, number);
                }
                case 1 -> {
                    table.remove(key);
                    model.remove(key);
                }
                case 2, 3, 4 -> {
                    table.add(key, number);
                    model.merge(key, number, Long::sum);
                }
                case 5 -> {
                    table.get(key, answers::add);
                    expected.add(Optional.ofNullable(model.get(key)));
                }
                case 6 -> {
                    table.top(3, answers::add);
                    expected.add(topOf(model, 3));
                }
                case 7 -> runDisk();
                default -> world.tick(2);
            }
        }
        lagging = false;
        runDisk();
        world.settle();
        world.restart();
        table("scores", Long.class).top(100, answers::add);
        expected.add(topOf(model, 100));
        world.settle();

        assertThat(answers).isEqualTo(expected);
    }

    @Test
    void aTableHoldsRecordsAndRefusesWhatDoesNotFit() {
        WorldTable<Guild> guilds = table("guilds", Guild.class);
        Guild owls = new Guild("Who?", List.of("ann"));
        List<Object> answers = new ArrayList<>();
        guilds.set("owls'); DROP TABLE table_rows; --", owls);
        world.restart();
        table("guilds", Guild.class).get("owls'); DROP TABLE table_rows; --", answers::add);
        world.settle();

        assertThat(answers).containsExactly(Optional.of(owls));
        assertThatThrownBy(() -> guilds.add("owls", 1)).hasMessageEndingWith("a number cannot be added");
        assertThatThrownBy(() -> table("n", Long.class).add("a", 0.5))
                .hasMessageEndingWith("a fraction cannot be added");
        assertThatThrownBy(() -> guilds.set("k".repeat(257), owls)).hasMessageContaining("a row's key");
        assertThatThrownBy(() -> guilds.set("a", new Guild("x".repeat(70_000), List.of())))
                .hasMessageContaining("size");
    }

    @Test
    void aReadThatFailsOnTheDiskIsTheServersErrorAndNotTheGames() {
        List<String> answers = new ArrayList<>();
        world.setThrowsFailures(false);
        readsFail = true;

        table("scores", Long.class).get("a", row -> answers.add("read"), () -> answers.add("failed"));
        world.settle();

        Failures failures = world.server().counters().failures();
        assertThat(answers).containsExactly("failed");
        assertThat(failures.gameErrors().sum()).isZero();
        assertThat(failures.recent()).isEqualTo("the server failed in a table's read");
    }

    @Test
    void tooManyWaitingReadsAreRefusedAtOnce() {
        WorldTable<Long> table = table("scores", Long.class);
        IntStream.range(0, ServerLimits.MAX_TABLE_READS).forEach(i -> table.get("a", row -> {}));
        assertThatThrownBy(() -> table.get("a", row -> {})).hasMessageContaining("the number of reads that wait");
    }

    private static List<WorldTable.Row<Long>> topOf(Map<String, Long> model, int count) {
        return model.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(count)
                .map(row -> new WorldTable.Row<>(row.getKey(), row.getValue()))
                .toList();
    }

    /** While the disk lags, half of the commits report a failure, and half of those have been stored all the same. */
    private WorldStore failingCommits(WorldStore store) {
        return (WorldStore) Proxy.newProxyInstance(
                WorldStore.class.getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    if (readsFail && method.getName().equals("row")) {
                        throw new TerraceException("the disk failed");
                    }
                    boolean fails = lagging && method.getName().equals("commit") && random.nextBoolean();
                    Object result = fails && random.nextBoolean() ? null : method.invoke(store, arguments);
                    if (fails) {
                        throw new TerraceException("the disk failed");
                    }
                    return result;
                });
    }

    private void runDisk() {
        while (!diskWork.isEmpty()) {
            diskWork.remove().run();
        }
    }

    private <T> WorldTable<T> table(String name, Class<T> type) {
        return world.server().world().table(name, type);
    }
}
