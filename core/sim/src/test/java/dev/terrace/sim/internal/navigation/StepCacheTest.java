package dev.terrace.sim.internal.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.Plan;
import dev.terrace.sim.internal.action.MapChangeApplier;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.ChunkLeases;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the cached grid against the rules themselves, around the corner of four chunks, while the map changes. */
class StepCacheTest {
    private static final int SEEDS = Integer.getInteger("terrace.seeds", 2);
    private static final int FIRST = 26;
    private static final int SIDE = 12;
    private static final String SYMBOLS = ".......#~_]>";

    private final Plan plan = new Plan().origin(FIRST, FIRST).square(0, SIDE, '.');
    private Random random;
    private MapState state;
    private FootprintChecker footprints;
    private MapChangeApplier changes;
    private NpcTerrain terrain;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itAnswersAsTheRulesDo(int seed) {
        random = new Random(seed);
        start(seed % 2 == 0 ? Movement.GRID : Movement.FREE);
        List<Body> bodies = List.of(body(1, 1, false), body(2, 1, false), body(3, 2, false), body(4, 1, true));
        for (int round = 0; round < 40; round++) {
            change();
            changes.settle();
            terrain.catchUp();
            for (Body body : bodies) {
                CellPos at = cell();
                state.bodies().place(body, at, body.flying());
                if (terrain.glides(body) && random.nextBoolean()) {
                    Point offset = new Point(random.nextInt(8000) - 4000, random.nextInt(8000) - 4000);
                    state.bodies()
                            .shift(
                                    body,
                                    Motion.restingAt(
                                            Point.centreOf(at.x(), at.y()).plus(offset)));
                }
                assertThat(answersOf(terrain.gridFor(body)))
                        .as("round %d, body %d", round, body.id())
                        .isEqualTo(answersOf(terrain.rulesFor(body)));
                state.bodies().lift(body, at);
            }
        }
    }

    private void start(Movement movement) {
        state = MapState.of(plan.movement(movement).map(), SimSettings.DEFAULT, GameRules.NONE, event -> {});
        ChunkLeases leases = new ChunkLeases(state.clock(), state.events(), key -> {});
        ActorChunkLoader loader = new ActorChunkLoader(state.levels(), state.cells(), leases, 1);
        footprints = new FootprintChecker(state, loader);
        ActorPlacer placer = new ActorPlacer(state, footprints, loader);
        changes = new MapChangeApplier(state, leases, loader, placer);
        terrain = new NpcTerrain(state, footprints, new FreeMovement(state, footprints, placer));
        for (int i = 0; i < 4; i++) {
            load(new ChunkPos(i % 2, i / 2, 0));
        }
    }

    private void change() {
        CellPos at = cell();
        int id = 1 + random.nextInt(4);
        switch (random.nextInt(12)) {
            case 0 -> state.cells().remove(at.chunk().key());
            case 1 -> changes.removeObject(id);
            case 2, 3 -> changes.putObject(MapObject.inCell(id, at, 0, null, new Role.Portal(null, cell())));
            case 4 -> changes.putObject(MapObject.inCell(id, at, 0, null, new Role.Door(false, null, false)));
            case 5, 6 ->
                changes.putObject(Plan.spine(id, 0, new Role.Wall(4, false), units(), units(), units(), units()));
            default -> {
                plan.set(at.x(), at.y(), 0, SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
                load(at.chunk());
            }
        }
    }

    /** For each cell, all that the grid says of it, and whether that took a chunk which is missing. */
    private int[] answersOf(StepGrid grid) {
        return IntStream.range(0, SIDE * SIDE)
                .map(cell -> {
                    int x = FIRST + cell % SIDE;
                    int y = FIRST + cell / SIDE;
                    footprints.discardGuesses();
                    int ways = grid.openWays(x, y);
                    for (Direction way : Direction.ALL) {
                        if (grid.canMove(x, y, way) != ((ways >> way.code() & 1) != 0)) {
                            throw new AssertionError("the step " + way + " from " + x + ", " + y + " has two answers");
                        }
                    }
                    return ways << 2 | (grid.canEnter(x, y) ? 2 : 0) | (footprints.isGuessing() ? 1 : 0);
                })
                .toArray();
    }

    private void load(ChunkPos pos) {
        state.cells().put(pos.key(), plan.traits(pos));
    }

    private Body body(int id, int sizeCells, boolean flying) {
        ActorState start = new ActorState("npc", "main", cell(), flying, Map.of(), Set.of(), Set.of(), null);
        Body body = new Body(new Body.Identity(id, "npc", "", false, sizeCells), start, state.clock());
        state.bodies().add(body);
        return body;
    }

    private CellPos cell() {
        return new CellPos(FIRST + random.nextInt(SIDE), FIRST + random.nextInt(SIDE), 0);
    }

    private int units() {
        return FIRST * Point.UNITS_PER_CELL + random.nextInt(SIDE * Point.UNITS_PER_CELL);
    }
}
