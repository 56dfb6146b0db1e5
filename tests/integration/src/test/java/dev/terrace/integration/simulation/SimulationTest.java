package dev.terrace.integration.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.space.ChunkPos;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Dterrace.seeds=10000} is the long form, and {@code -Dterrace.firstSeed=N} says where to begin. */
class SimulationTest {
    private static final int SEEDS = Integer.getInteger("terrace.seeds", 8);
    private static final long FIRST_SEED = Long.getLong("terrace.firstSeed", 0);
    private static final int SEEDS_PER_PROGRESS_LINE = 50;
    private static final int TROUBLED_TICKS = 200;

    @TempDir
    static Path folder;

    private static WorldFolder template;

    @BeforeAll
    static void createTheWorld() {
        template = Town.createIn(folder.resolve("template"));
    }

    @Test
    void everySeedKeepsThePromises() {
        List<Simulation.Outcome> outcomes = LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS)
                .mapToObj(SimulationTest::runAndCount)
                .toList();

        System.out.printf(
                "%d seeds from %d: %d edits acknowledged, %d deals saved, %d cut links, %d restarts, %d crashes%n",
                SEEDS,
                FIRST_SEED,
                outcomes.stream()
                        .mapToInt(Simulation.Outcome::acknowledgedEdits)
                        .sum(),
                outcomes.stream().mapToInt(Simulation.Outcome::savedDeals).sum(),
                outcomes.stream().mapToInt(Simulation.Outcome::cuts).sum(),
                outcomes.stream().mapToInt(Simulation.Outcome::restarts).sum(),
                outcomes.stream().mapToInt(Simulation.Outcome::crashes).sum());
    }

    @Test
    void aClientThatDialsAsTheServerStopsGetsInLater() {
        assertThat(run(3871, 0, TROUBLED_TICKS, Simulation.Plant.NONE).restarts())
                .isPositive();
    }

    @Test
    void eachCallOfTheStoreMayFailInTurn() {
        int ticks = Integer.getInteger("terrace.ticks", 40);
        Simulation.Outcome whole = run(FIRST_SEED, 0, ticks, Simulation.Plant.NONE);

        for (int call = 1; call <= whole.storeCalls(); call++) {
            run(FIRST_SEED, call, ticks, Simulation.Plant.NONE);
        }

        System.out.printf("each of %d calls failed in turn%n", whole.storeCalls());
    }

    @Test
    void aSeedGivesTheSameEventfulRunAgain() {
        Simulation.Outcome first = run(1, 0, 3 * TROUBLED_TICKS, Simulation.Plant.NONE);

        assertThat(run(1, 0, 3 * TROUBLED_TICKS, Simulation.Plant.NONE)).isEqualTo(first);
        assertThat(List.of(
                        first.acknowledgedEdits(), first.savedDeals(), first.cuts(), first.restarts(), first.crashes()))
                .doesNotContain(0);
        assertThat(first.kindsOfDeal()).containsExactly(Trade.Deal.values());
    }

    @Test
    void catchesAStoreThatDropsAnEdit() {
        assertCaught("DURABILITY: ", dropping(Write.Tiles.class::isInstance));
    }

    @Test
    void catchesAStoreThatSavesTheBagButLeavesTheCoin() {
        assertCaught(
                "DURABILITY: a coin was lost or doubled",
                dropping(write -> write instanceof Write.Thing thing && thing.id() <= Town.COINS_PER_MAP));
    }

    @Test
    void catchesAStoreThatKeepsADeliveryWhichWasTaken() {
        assertCaught(
                "DURABILITY: a coin was lost or doubled",
                dropping(write -> write instanceof Write.Deliver deliver && deliver.state() == Delivery.State.TAKEN));
    }

    @Test
    void catchesAStoreThatDropsAnAddition() {
        assertCaught("DURABILITY: the table's count of ", dropping(Write.Rows.class::isInstance));
    }

    @Test
    void catchesAStoreThatSavesATickWithoutItsFarCells() {
        assertCaught(
                "is saved without the game's edit of a far cell",
                dropping(write ->
                        write instanceof Write.Tiles tiles && tiles.pos().z() == Town.MILESTONE_Z));
    }

    @Test
    void catchesAStoreThatTakesTheRealChunkForAPlayersMemory() {
        assertCaught(
                "DISCLOSURE: ",
                inStore((store, method, arguments) -> method.getName().equals("memory")
                        ? store.chunk((String) arguments[1], (ChunkPos) arguments[2])
                        : method.invoke(store, arguments)));
    }

    @Test
    void catchesAClientThatLosesAChunk() {
        Wire.ChunkOffer.Builder nothing = Wire.ChunkOffer.newBuilder().setAt(ValueCodec.encode(new ChunkPos(0, 0, 0)));
        assertCaught("CONVERGENCE: ", new Simulation.Plant() {
            @Override
            public void inClient(GameClient client) {
                client.map()
                        .read(ByteString.copyFrom(
                                BulkStream.frame(Wire.Bulk.newBuilder().setChunkOffer(nothing))));
                client.update();
            }
        });
    }

    private static Simulation.Outcome runAndCount(long seed) {
        Simulation.Outcome outcome = run(seed, 0, TROUBLED_TICKS, Simulation.Plant.NONE);
        long passed = seed - FIRST_SEED + 1;
        if (passed % SEEDS_PER_PROGRESS_LINE == 0) {
            System.out.println(passed + " seeds have passed");
        }
        return outcome;
    }

    private static void assertCaught(String complaint, Simulation.Plant plant) {
        assertThatThrownBy(() -> run(1, 0, TROUBLED_TICKS, plant))
                .hasMessageContainingAll("-Dterrace.firstSeed=1 ", complaint);
    }

    private static Simulation.Plant dropping(Predicate<Write> dropped) {
        return inStore((store, method, arguments) -> {
            if (method.getName().equals("commit")) {
                arguments[1] = ((Collection<?>) arguments[1])
                        .stream()
                                .map(Write.class::cast)
                                .filter(dropped.negate())
                                .toList();
            }
            return method.invoke(store, arguments);
        });
    }

    private interface Interceptor {
        Object call(WorldStore store, java.lang.reflect.Method method, Object[] arguments)
                throws ReflectiveOperationException;
    }

    private static Simulation.Plant inStore(Interceptor interceptor) {
        return new Simulation.Plant() {
            @Override
            public WorldStore inStore(WorldStore store) {
                return (WorldStore) Proxy.newProxyInstance(
                        WorldStore.class.getClassLoader(),
                        new Class<?>[] {WorldStore.class},
                        (proxy, method, arguments) -> {
                            try {
                                return interceptor.call(store, method, arguments);
                            } catch (java.lang.reflect.InvocationTargetException e) {
                                throw e.getCause();
                            }
                        });
            }
        };
    }

    private static Simulation.Outcome run(long seed, int failingCall, int ticks, Simulation.Plant plant) {
        Path copy = folder.resolve("run");
        template.copyTo(copy);
        try {
            return new Simulation(seed, failingCall, plant).run(new WorldFolder(copy), ticks);
        } catch (RuntimeException e) {
            String call = failingCall == 0 ? "" : " with store call " + failingCall + " failing";
            throw new AssertionError(
                    "-Dterrace.firstSeed=" + seed + " -Dterrace.seeds=1 fails" + call + ": " + e.getMessage(), e);
        } finally {
            Folders.delete(copy);
        }
    }
}
