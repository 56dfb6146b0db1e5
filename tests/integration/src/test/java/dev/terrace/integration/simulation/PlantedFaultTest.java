package dev.terrace.integration.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.ui.InterfaceReader;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.ChunkPos;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The simulation's checks mean something: each fault that is put into the system here is caught within a few seeds. */
@Tag("slow")
class PlantedFaultTest {
    private static final int MAX_SEEDS = 20;

    @TempDir
    static Path folder;

    private static SimulationRunner runner;

    @BeforeAll
    static void createTheRunner() {
        runner = new SimulationRunner(folder);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("an edit is dropped", "DURABILITY: ", dropping(Write.Tiles.class::isInstance)),
                fault(
                        "a coin stays where it was picked up",
                        "a coin was lost or doubled",
                        dropping(write -> write instanceof Write.Thing thing && thing.id() <= Town.COINS_PER_MAP)),
                fault(
                        "a delivery that was taken is kept",
                        "a coin was lost or doubled",
                        dropping(write ->
                                write instanceof Write.Deliver deliver && deliver.state() == Delivery.State.TAKEN)),
                fault("an addition is dropped", "the table's count of ", dropping(Write.Rows.class::isInstance)),
                fault(
                        "a tick is saved without its far cells",
                        "is saved without the game's edit of a far cell",
                        dropping(write -> write instanceof Write.Tiles tiles
                                && tiles.pos().z() == Town.MILESTONE_Z)),
                fault(
                        "the real chunk is taken for a player's memory",
                        "DISCLOSURE: ",
                        answering(
                                "memory",
                                (store, arguments, real) -> PackedMemory.of(Objects.requireNonNullElse(
                                        store.chunk((String) arguments[1], (ChunkPos) arguments[2]),
                                        PackedChunk.EMPTY)))),
                fault("a client loses a chunk", "CONVERGENCE: ", inClient(PlantedFaultTest::loseAChunk)),
                fault(
                        "a wall is not saved",
                        "stored walls are not those in play",
                        dropping(write -> write instanceof Write.Thing thing
                                && thing.map().equals(Castle.NAME)),
                        Feature.WALLS),
                fault(
                        "a player is saved in the middle of its cell",
                        "movement is not saved",
                        rewriting(write -> write instanceof Write.Player saved
                                ? new Write.Player(saved.player()
                                        .movedTo(
                                                saved.player().map(),
                                                saved.player().position()))
                                : write),
                        Feature.FREE_MOVEMENT),
                fault(
                        "flight is read back without its end",
                        "flies after its wings have ended",
                        readingPlayers(
                                player -> player.after(List.of(new ActorChange.Grant("wings", ActorState.FOREVER)))),
                        Feature.FLIGHT),
                fault(
                        "a player is read back with an admission",
                        "admission",
                        readingPlayers(player -> player.after(List.of(new ActorChange.Admit(
                                Castle.VAULT_Z, player.map().equals(Castle.NAME))))),
                        Feature.PRIVATE_LEVELS),
                fault(
                        "a portal leads to another map",
                        "where no portal leads",
                        answering("map", (store, arguments, real) -> withPortalsToTheCastle((MapSource) real)),
                        Feature.PORTALS),
                fault(
                        "an instance gets no copy of a template that is imported",
                        "no longer has the floor",
                        answering("chunks", (store, arguments, real) -> Map.of()),
                        Feature.INSTANCES,
                        Feature.IMPORTS),
                fault(
                        "a reloaded script's wall stays on disk",
                        "gate is saved twice",
                        dropping(write -> write instanceof Write.Thing thing
                                && thing.map().equals(Castle.NAME)
                                && thing.object() == null),
                        Feature.SCRIPTS),
                fault(
                        "an import overtakes the last changes to an NPC",
                        "the imported castle's stewards",
                        committing(writes -> writes.stream().anyMatch(Write.Swap.class::isInstance)
                                ? writes.stream()
                                        .filter(write -> !(write instanceof Write.Npc))
                                        .toList()
                                : writes),
                        Feature.IMPORTS),
                fault(
                        "a restore keeps the map's later data",
                        "the restored castle's stamp",
                        keepingDataAcrossSwaps(),
                        Feature.IMPORTS),
                fault(
                        "a login clears the cooldown of a shot",
                        "has shot during its cooldown",
                        readingPlayers(player -> player.withCooldownEnds(Map.of())),
                        Feature.PROJECTILES),
                fault("a client loses a panel", "'s till", inClient(PlantedFaultTest::loseThePanel), Feature.PANELS),
                fault(
                        "a guest's claim to its name is forgotten",
                        "a stranger has got in",
                        forgettingClaims(),
                        Feature.GUEST_KEYS),
                fault("the log is not synced", "DURABILITY: ", notSyncing(PowerCut.LOG), Feature.POWER_CUTS),
                fault("an image is not synced", "does not match its name", notSyncing(".part"), Feature.POWER_CUTS),
                fault(
                        "the folder of images is not synced",
                        "an acknowledged image is lost",
                        notSyncing("assets"),
                        Feature.POWER_CUTS));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isCaught(String complaint, Simulation.Plant plant, Set<Feature> features) {
        List<String> complaints = new ArrayList<>();
        for (int seed = 1;
                seed <= MAX_SEEDS && complaints.stream().noneMatch(line -> line.contains(complaint));
                seed++) {
            try {
                runner.run(seed, features, plant);
            } catch (AssertionError caught) {
                complaints.add(caught.getMessage());
            }
        }

        assertThat(complaints).anyMatch(line -> line.contains(complaint));
    }

    private static Arguments fault(String name, String complaint, Simulation.Plant plant, Feature... features) {
        return argumentSet(name, complaint, plant, new TreeSet<>(List.of(features)));
    }

    private static void loseAChunk(GameClient client) {
        Wire.ChunkOffer.Builder nothing = Wire.ChunkOffer.newBuilder().setAt(ValueCodec.encode(new ChunkPos(0, 0, 0)));
        client.map()
                .read(ByteString.copyFrom(
                        BulkStream.frame(Wire.Bulk.newBuilder().setChunkOffer(nothing))));
        client.update();
    }

    private static void loseThePanel(GameClient client) {
        Wire.PanelUpdate.Builder hidden =
                Wire.PanelUpdate.newBuilder().setName(PanelPlay.TILL).setHidden(true);
        new InterfaceReader(client.gameInterface(), client.actors())
                .readAfterActors(
                        Wire.ServerMessage.newBuilder().addPanels(hidden).build(), 0);
    }

    private static MapSource withPortalsToTheCastle(MapSource map) {
        MemoryMap changed = new MemoryMap();
        changed.finish(
                map.definition(),
                map.objects().stream()
                        .map(object -> object.role() instanceof Role.Portal
                                ? object.withRole(new Role.Portal(Castle.NAME, Castle.SPAWN))
                                : object)
                        .toList());
        return changed;
    }

    private static Simulation.Plant keepingDataAcrossSwaps() {
        return inStore((store, method, arguments) -> {
            if (method.getName().equals("commit")
                    && writesIn(arguments).stream().anyMatch(Write.Swap.class::isInstance)) {
                List<Write> writes = new ArrayList<>(writesIn(arguments));
                store.mapEntries(Castle.NAME).forEach(entry -> writes.add(new Write.Entry(Castle.NAME, entry)));
                arguments[1] = writes;
            }
            return method.invoke(store, arguments);
        });
    }

    private static Simulation.Plant forgettingClaims() {
        return answering("stagedMaps", (store, arguments, real) -> {
            if (store.accounts().claimOf(Walker.OUTSIDER) != null) {
                store.accounts().release(Walker.OUTSIDER);
            }
            return real;
        });
    }

    private static Simulation.Plant notSyncing(String ending) {
        return new Simulation.Plant() {
            @Override
            public boolean obeysSync(Path path) {
                return !path.toString().endsWith(ending);
            }
        };
    }

    private static Simulation.Plant inClient(Consumer<GameClient> harm) {
        return new Simulation.Plant() {
            @Override
            public void inClient(GameClient client) {
                harm.accept(client);
            }
        };
    }

    private static Simulation.Plant readingPlayers(UnaryOperator<ActorState> change) {
        return answering("player", (store, arguments, real) -> real == null ? null : change.apply((ActorState) real));
    }

    private static Simulation.Plant dropping(Predicate<Write> dropped) {
        return committing(writes -> writes.stream().filter(dropped.negate()).toList());
    }

    private static Simulation.Plant rewriting(UnaryOperator<Write> change) {
        return committing(writes -> writes.stream().map(change).toList());
    }

    private static Simulation.Plant committing(UnaryOperator<List<Write>> change) {
        return inStore((store, method, arguments) -> {
            if (method.getName().equals("commit")) {
                arguments[1] = change.apply(writesIn(arguments));
            }
            return method.invoke(store, arguments);
        });
    }

    private static List<Write> writesIn(Object[] argumentsOfCommit) {
        return ((Collection<?>) argumentsOfCommit[1])
                .stream().map(Write.class::cast).toList();
    }

    private interface WrongAnswer {
        Object to(WorldStore store, Object[] arguments, Object rightAnswer);
    }

    private static Simulation.Plant answering(String call, WrongAnswer wrong) {
        return inStore((store, method, arguments) -> {
            Object right = method.invoke(store, arguments);
            return method.getName().equals(call) ? wrong.to(store, arguments, right) : right;
        });
    }

    private interface Interceptor {
        Object call(WorldStore store, Method method, Object[] arguments) throws ReflectiveOperationException;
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
                            } catch (InvocationTargetException e) {
                                throw e.getCause();
                            }
                        });
            }
        };
    }
}
