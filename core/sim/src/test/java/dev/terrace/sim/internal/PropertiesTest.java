package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds on any stack of levels, whatever is done on it. {@code -Dterrace.seeds=N} runs it for longer. */
class PropertiesTest {
    private static final int SEEDS = Integer.getInteger("terrace.seeds", 8);
    private static final int INPUTS = 250;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyoneIsInAValidPlaceAfterEveryTick(int seed) {
        RandomPlay play = new RandomPlay(seed);
        Stage stage = play.stage;
        Oracle oracle = new Oracle(stage, RandomPlay.SETTINGS);
        for (int i = 0; i < INPUTS; i++) {
            SimInput input = play.next();
            stage.tick(input);
            assertThat(stage.sim.actors())
                    .as("after %s", input)
                    .allMatch(actor -> !actor.isPlaced() || oracle.isValid(actor));
            stage.run();
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRefusedCommandIsAsIfItWasNeverSent(int seed) {
        RandomPlay play = new RandomPlay(seed);
        RandomPlay twin = new RandomPlay(seed);
        int refusals = 0;
        for (int i = 0; i < INPUTS; i++) {
            List<SimEvent> events = new ArrayList<>(play.stage.tick(play.next()));
            SimInput input = twin.next();
            boolean refused =
                    events.removeIf(event -> event instanceof SimEvent.Acted acted && acted.refusal() != null);
            refusals += refused ? 1 : 0;

            assertThat(refused ? twin.stage.tick() : twin.stage.tick(input)).isEqualTo(events);
            assertThat(stateOf(play.stage.run())).isEqualTo(stateOf(twin.stage.run()));
        }
        assertThat(refusals).isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void sightEqualsTheOracleAndAskingChangesNoEvent(int seed) {
        RandomPlay play = new RandomPlay(seed);
        RandomPlay unwatched = new RandomPlay(seed);
        Oracle oracle = new Oracle(play.stage, RandomPlay.SETTINGS);
        Map<List<Object>, Boolean> objectsSeen = new HashMap<>();
        for (int i = 0; i < INPUTS; i++) {
            play.stage.run(play.next());
            unwatched.stage.run(unwatched.next());
            CellPos cell = play.cell();
            unwatched.cell();
            for (SimActor observer : play.stage.sim.actors()) {
                if (observer.isPlaced()) {
                    checkActors(oracle, observer);
                    checkCell(oracle, observer, cell);
                    checkSightVersion(play.stage.sim, observer, objectsSeen);
                }
            }
        }
        assertThat(play.stage.events).isEqualTo(unwatched.stage.events);
    }

    private static void checkActors(Oracle oracle, SimActor observer) {
        MapSimulation sim = oracle.stage().sim;
        assertThat(sim.actors().stream()
                        .filter(other -> sim.canSee(observer, other))
                        .map(SimActor::id)
                        .sorted()
                        .toList())
                .as("seen by %d in tick %d", observer.id(), oracle.stage().now)
                .isEqualTo(sim.actors().stream()
                        .filter(other -> oracle.sees(observer, other))
                        .map(SimActor::id)
                        .sorted()
                        .toList());
    }

    private static void checkCell(Oracle oracle, SimActor observer, CellPos cell) {
        if (cell.z() != observer.z() || !oracle.isOpaque(cell)) {
            int row = oracle.stage()
                    .sim
                    .seenCells(observer)
                    .wholeIn(cell.x() >> 5, cell.y() >> 5, cell.z())
                    .row(cell.y() & 31);
            assertThat((row >>> (cell.x() & 31) & 1) != 0).isEqualTo(oracle.isInLine(observer, cell));
        }
    }

    private static void checkSightVersion(MapSimulation sim, SimActor observer, Map<List<Object>, Boolean> earlier) {
        for (int id = 0; id < RandomPlay.OBJECTS; id++) {
            boolean seen = sim.canSee(observer, sim.object(id));
            assertThat(earlier.put(List.of(observer, sim.sightVersion(observer), sim.object(id)), seen))
                    .isNotEqualTo(!seen);
        }
    }

    private static List<List<Object>> stateOf(Stage stage) {
        return stage.sim.actors().stream()
                .map(actor -> List.<Object>of(stage.sim.save(actor), actor.facing(), actor.isPlaced(), actor.isIdle()))
                .toList();
    }
}
