package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real server process under edits, ended by signals. {@code -Dterrace.kills=200} is the long form. */
@DisabledOnOs(OS.WINDOWS)
class KillTest {
    private static final int KILLS = Integer.getInteger("terrace.kills", 2);
    private static final int EDITS_IN_FLIGHT = 40;
    private static final int ROW_CELLS = 256;
    private static final String PASSWORD = "a long password";
    private static final TileStack MARK = Legend.stackOf('=');
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @TempDir
    Path folder;

    private final WebSockets sockets = new WebSockets();
    private final BitSet acknowledged = new BitSet();
    private WorldFolder world;
    private Process server;
    private GameClient builder;
    private int sent;

    @BeforeEach
    void createTheWorld() {
        world = new WorldFolder(folder.resolve("world"));
        world.putMap(Scenario.parse("yard", "level 0\n ....").map()::copyTo);
        try (WorldStore store = world.open()) {
            MapDefinition map = store.map(store.mapNames().get(0)).definition();
            store.commit(
                    0, List.of(new Write.Definition(map.withLevel(map.level(0).withExtent(new Extent.Unbounded())))));
            // The weakest hash, as each round logs in on a cold JVM.
            String hash = Password.hash(PASSWORD)
                    .with(Argon2Function.getInstance(8, 1, 1, 32, Argon2.ID))
                    .getResult();
            store.accounts().put(new Accounts.Account("ada", hash, UserRole.BUILDER.name()));
        }
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (server != null) {
            server.destroyForcibly().waitFor();
        }
        sockets.close();
    }

    @Test
    void sigkillLosesNoAcknowledgedEdit() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        for (int kill = 1; kill <= KILLS; kill++) {
            serveAndJoin();
            int enough = acknowledged.cardinality() + random.nextInt(1, 200);
            editUntil(() -> acknowledged.cardinality() >= enough);
            long killNanos = System.nanoTime() + random.nextLong(TimeUnit.MILLISECONDS.toNanos(2 * Protocol.TICK_MS));
            editUntil(() -> System.nanoTime() - killNanos > 0);

            assertThat(server.destroyForcibly().waitFor()).isEqualTo(128 + 9);
            runUntil(() -> builder.endReason() != null);

            assertStored();
            System.out.printf(
                    "kill %d: all %d acknowledged edits of %d are stored%n", kill, acknowledged.cardinality(), sent);
        }
    }

    @Test
    void sigtermSavesAndSaysGoodbye() throws Exception {
        serveAndJoin();
        editUntil(() -> !acknowledged.isEmpty());
        runUntil(() -> builder.pendingEdits().size() == 0);
        builder.commands().step(Direction.E, StopRule.NONE);
        runUntil(() -> builder.actors().self().x() == 1);

        server.toHandle().destroy();
        runUntil(() -> builder.endReason() != null);

        assertThat(builder.endReason()).isEqualTo("the server is stopping");
        assertThat(server.waitFor()).isEqualTo(128 + 15);
        assertStored();
        try (WorldStore store = world.open()) {
            assertThat(store.player("ada").position()).isEqualTo(new CellPos(1, 0, 0));
        }
    }

    private void serveAndJoin() throws IOException {
        server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        // A killed process leaves its native libraries there.
                        "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        world.path().toString(),
                        "--listen",
                        "127.0.0.1:0")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = server.inputReader(UTF_8).readLine();
        assertThat(line).startsWith("listening on ");
        builder = new GameClient(
                sockets.dialer(line.substring("listening on ".length())),
                new ClientSetup(
                        "ada",
                        new MemoryCache(0),
                        Runnable::run,
                        System::nanoTime,
                        false,
                        PASSWORD,
                        new MemoryKeyStore()));
        builder.listen(new ClientEvents() {
            @Override
            public void onEditDone(UUID id, String refusal) {
                assertThat(refusal).isNull();
                acknowledged.set((int) id.getLeastSignificantBits());
            }
        });
        runUntil(() -> builder.actors().self() != null || builder.endReason() != null);
    }

    private void editUntil(BooleanSupplier done) {
        runUntil(() -> {
            assertThat(builder.endReason()).isNull();
            for (; builder.pendingEdits().size() < EDITS_IN_FLIGHT; sent++) {
                builder.edit(
                        new UUID(0, sent),
                        new Edit.SetCells(cellsOf(sent)
                                .map(cell -> new Edit.Cell(cell, Legend.LAYER_ID, MARK))
                                .toList()));
            }
            return done.getAsBoolean();
        });
    }

    private void runUntil(BooleanSupplier done) {
        long endNanos = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(endNanos - System.nanoTime()).as("the time that is left").isPositive();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            builder.update();
        }
    }

    /** Two cells in different chunks, so that half an edit would show. */
    private static Stream<CellPos> cellsOf(int edit) {
        int y = 2 + edit / ROW_CELLS;
        return Stream.of(new CellPos(edit % ROW_CELLS, y, 0), new CellPos(edit % ROW_CELLS, -y, 0));
    }

    private void assertStored() {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        assertThat(Main.commandLine()
                        .setOut(out)
                        .setErr(out)
                        .execute("check", world.path().toString()))
                .as(printed::toString)
                .isZero();
        try (WorldStore store = world.openToRead()) {
            MapSource map = store.map(store.mapNames().get(0));
            Map<ChunkPos, Chunk> chunks = new HashMap<>();
            IntPredicate isBroken = edit -> {
                long marks = cellsOf(edit)
                        .map(cell -> chunks.computeIfAbsent(cell.chunk(), map::chunk)
                                .get(Legend.LAYER_ID, ChunkPos.cellIndex(cell.x(), cell.y())))
                        .filter(MARK::equals)
                        .count();
                return marks == 1 || (marks == 0 && acknowledged.get(edit));
            };
            assertThat(IntStream.range(0, sent).filter(isBroken))
                    .as("edits that are missing or half there")
                    .isEmpty();
        }
        Folders.delete(folder.resolve("tmp"));
    }
}
