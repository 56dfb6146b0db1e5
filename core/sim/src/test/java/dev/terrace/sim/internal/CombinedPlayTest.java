package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random play in which walls, flight, private levels, portals, free movement and large actors occur together. A thin
 * see-through wall divides every level in the same place, and other walls come and go, often on top of an actor. Every
 * invariant is checked after every tick. {@code -Dterrace.seeds=N} runs it for longer.
 */
class CombinedPlayTest {
    private static final int ROUNDS = 120;
    private static final int HALF_SIDE_CELLS = 5;
    private static final int GIANT = RandomPlay.OGRE + 1;
    private static final int FIRST_DIVIDER = 100;
    private static final int FIRST_WALL = 200;
    private static final double TOLERANCE = 0.05;

    private final Map<Integer, ShapeOracle.Wall> walls = new HashMap<>();
    private SplittableRandom random;
    private Stage stage;
    private Oracle oracle;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nobodyCrossesStraddlesOrReachesThroughAWallAndNoTwoBodiesOverlap(int seed) {
        RandomPlay play = new RandomPlay(seed, HALF_SIDE_CELLS, 60);
        random = new SplittableRandom(~seed);
        stage = play.stage.changeMap(plan -> plan.movement(seed % 3 == 0 ? Movement.GRID : Movement.FREE));
        oracle = new Oracle(stage, RandomPlay.SETTINGS);
        int[] divider = {random.nextInt(-100, 100), -400, random.nextInt(-100, 100), 400};
        IntStream.range(0, RandomPlay.LEVELS)
                .forEach(z -> stage.run(wall(FIRST_DIVIDER + z, z, new Role.Wall(1, true), divider)));
        Map<String, Long> wings = Map.of("species", ActorState.FOREVER);
        ActorState giant = new ActorState("giant", "main", play.cell(), true, wings, Set.of(), Set.of(), null);
        tick(new SimInput.SpawnNpc(GIANT, giant, 3));

        for (int round = 0; round < ROUNDS; round++) {
            tick(play.next());
            SimActor actor = stage.actor(random.nextInt(GIANT + 1));
            if (actor != null && actor.isPlaced()) {
                disturb(actor);
                act(actor);
            }
        }
        assertThat(stage.all(SimEvent.Acted.class)).anyMatch(acted -> acted.refusal() == null);
    }

    private void disturb(SimActor actor) {
        int choice = random.nextInt(40);
        if (choice < 8) {
            int x = (int) ShapeOracle.coreOf(actor).getCenterX() + random.nextInt(-14, 15);
            int y = (int) ShapeOracle.coreOf(actor).getCenterY() + random.nextInt(-14, 15);
            int reach = random.nextBoolean() ? 3 : 70;
            int dx = random.nextInt(1, reach);
            int dy = random.nextInt(-reach, reach);
            Role.Wall role = new Role.Wall(random.nextInt(1, 40), random.nextBoolean());
            tick(wall(FIRST_WALL + random.nextInt(4), actor.z(), role, x - dx, y - dy, x + dx, y + dy));
        } else if (choice == 8) {
            tick(new SimInput.MapChanged(stage.plan
                    .movement(random.nextInt(3) == 0 ? Movement.GRID : Movement.FREE)
                    .map()));
        } else if (choice == 9) {
            tick(new SimInput.MapChanged(
                    stage.plan.bodyCollision(random.nextInt(3) > 0).map()));
        }
    }

    /** Runs at another actor, which makes collisions likely, and then steps, strikes and perhaps changes level. */
    private void act(SimActor actor) {
        List<SimActor> all = List.copyOf(stage.sim.actors());
        SimActor other = all.get(random.nextInt(all.size()));
        Command steer = new Command.Steer(
                Integer.signum(other.x() - actor.x()) * 90 + random.nextInt(-37, 38),
                Integer.signum(other.y() - actor.y()) * 90 + random.nextInt(-37, 38),
                random.nextBoolean() ? StopRule.PATH : StopRule.NONE);
        for (int ticks = random.nextInt(5); ticks > 0; ticks--) {
            tick(new SimInput.Act(actor.id(), 0, steer));
        }
        tick(new SimInput.Act(actor.id(), 0, new Command.Interact(Interaction.STRIKE, new Subject.Actor(other.id()))));
        switch (random.nextInt(6)) {
            case 0 -> tick(new SimInput.Act(actor.id(), 0, new Command.Ascend()));
            case 1 -> tick(new SimInput.Act(actor.id(), 0, new Command.Descend()));
            case 2, 3 -> step(actor, Direction.ALL.get(random.nextInt(8)));
            default -> {}
        }
    }

    /** Steering and settling can curve round the end of a wall, so only a step can be held to a straight line. */
    private void step(SimActor actor, Direction way) {
        Rectangle2D from = ShapeOracle.coreOf(actor);
        CellPos target = actor.position().step(way);
        boolean idle = actor.isIdle();
        List<SimEvent> events = tick(new SimInput.Act(actor.id(), 0, new Command.Step(way, StopRule.PATH)));
        if (idle && actor.position().equals(target) && !events.contains(new SimEvent.Placed(actor.id()))) {
            Rectangle2D to = ShapeOracle.coreOf(actor);
            Line2D line = new Line2D.Double(from.getCenterX(), from.getCenterY(), to.getCenterX(), to.getCenterY());
            assertThat(wallsOn(actor.z()))
                    .as("a step in tick %d", stage.now)
                    .noneMatch(wall -> wall.spine().intersectsLine(line));
        }
    }

    private List<SimEvent> tick(SimInput input) {
        Map<SimActor, Integer> sides = new HashMap<>();
        placedActors().forEach(actor -> sides.put(actor, sideOf(actor)));
        List<SimEvent> events = stage.tick(input);
        for (SimActor actor : placedActors()) {
            Supplier<String> what =
                    () -> "actor " + actor.id() + " at " + actor.motion() + " after " + input + " in tick " + stage.now;
            assertThat(oracle.mayBeInItsCells(actor)).as(what).isTrue();
            assertThat(isClearOfWalls(actor)).as(what).isTrue();
            assertThat(isClearOfOthers(actor)).as(what).isTrue();
            // A teleport, a portal or a return to the spawn may end on either side.
            if (sides.containsKey(actor) && !events.contains(new SimEvent.Placed(actor.id()))) {
                assertThat(sideOf(actor)).as(what).isEqualTo(sides.get(actor));
            }
        }
        for (SimEvent.Interacted done : Stage.only(SimEvent.Interacted.class, events)) {
            if (done.interaction() == Interaction.STRIKE
                    && done.subject() instanceof Subject.Actor other
                    && Stage.only(SimEvent.Placed.class, events).isEmpty()) {
                assertThat(sideOf(stage.actor(other.id())))
                        .as("%s in tick %d", done, stage.now)
                        .isEqualTo(sideOf(stage.actor(done.actorId())));
            }
        }
        return events;
    }

    private boolean isClearOfWalls(SimActor actor) {
        Rectangle2D core = ShapeOracle.coreOf(actor);
        double room = isFree() ? ShapeOracle.RADIUS - TOLERANCE : 0;
        return wallsOn(actor.z()).stream().allMatch(wall -> wall.distanceTo(core) > room)
                && Direction.ALL.stream()
                        .map(actor.position()::step)
                        .filter(oracle::isBlocked)
                        .allMatch(cell -> ShapeOracle.distance(core, ShapeOracle.cell(cell.x(), cell.y())) > room);
    }

    private boolean isClearOfOthers(SimActor actor) {
        return stage.plan.map().actorsOverlap()
                || placedActors().stream()
                        .filter(other -> other.id() != actor.id() && other.z() == actor.z())
                        .allMatch(other -> ShapeOracle.distance(ShapeOracle.coreOf(actor), ShapeOracle.coreOf(other))
                                >= (isFree() ? 2 * ShapeOracle.RADIUS : 32));
    }

    private SimInput wall(int id, int z, Role.Wall role, int... xy) {
        walls.put(id, new ShapeOracle.Wall(z, new Line2D.Double(xy[0], xy[1], xy[2], xy[3]), role.widthUnits()));
        return new SimInput.ObjectPut(Plan.spine(id, z, role, xy));
    }

    private int sideOf(SimActor actor) {
        return walls.get(FIRST_DIVIDER).sideOf(ShapeOracle.coreOf(actor));
    }

    private List<ShapeOracle.Wall> wallsOn(int z) {
        return walls.values().stream().filter(wall -> wall.z() == z).toList();
    }

    private List<SimActor> placedActors() {
        return stage.sim.actors().stream().filter(SimActor::isPlaced).toList();
    }

    private boolean isFree() {
        return stage.plan.map().movement() == Movement.FREE;
    }
}
