package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random play among walls that come and go, by grid and freely. {@code -Dterrace.seeds=N} runs it for longer. */
class WalledPlayTest {
    private static final int WALLS = 6;
    private static final int FIRST_WALL = 100;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nobodyIsEverInAWallOrInTheAirAndNoCommandCrossesAWall(int seed) {
        RandomPlay play = new RandomPlay(seed);
        Movement movement = seed % 3 == 0 ? Movement.GRID : Movement.FREE;
        Stage stage = play.stage.changeMap(plan -> plan.movement(movement));
        SplittableRandom random = new SplittableRandom(-seed);

        for (int i = 0; i < 150; i++) {
            if (i % 8 == 0) {
                Role.Wall role = new Role.Wall(1 + random.nextInt(12), random.nextBoolean());
                int[] line = random.ints(4, -128, 128).toArray();
                stage.run(new SimInput.ObjectPut(
                        Plan.spine(FIRST_WALL + random.nextInt(WALLS), random.nextInt(3), role, line)));
            }
            stage.run(play.next());
            Command steer = new Command.Steer(random.nextInt(-127, 128), random.nextInt(-127, 128), false);
            SimActor actor = stage.actor(random.nextInt(RandomPlay.PLAYERS));
            for (int tick = 0; actor != null && actor.isPlaced() && tick < 3; tick++) {
                checkCommand(stage, actor, tick == 2 ? new Command.Step(Direction.ALL.get(i % 8), false) : steer);
                stage.sim.actors().stream()
                        .filter(SimActor::isPlaced)
                        .forEach(each -> checkPlace(stage, each, movement));
            }
        }
    }

    private static void checkCommand(Stage stage, SimActor actor, Command command) {
        Motion from = actor.motion();
        int z = actor.z();
        boolean tookPortal =
                stage.tick(new SimInput.Act(actor.id(), 0, command)).contains(new SimEvent.Placed(actor.id()));
        Motion to = actor.motion();

        // A tick of steering can curve round the end of a wall, so only a step is a straight line.
        if (command instanceof Command.Step && !tookPortal && actor.isPlaced()) {
            assertThat(stage.sim.walls(z).meets(from.x(), from.y(), to.x(), to.y(), false))
                    .isFalse();
        }
    }

    private static void checkPlace(Stage stage, SimActor actor, Movement movement) {
        Motion motion = actor.motion();
        Obstacles.Cells solid = (x, y) -> {
            Traits traits = stage.plan.at(x, y, actor.z());
            return traits == null || traits.solid();
        };
        Obstacles obstacles = new Obstacles(stage.sim.walls(actor.z()), solid, Obstacles.Cells.NONE, List.of());

        assertThat(motion.centre().cell(actor.z())).isEqualTo(actor.position());
        assertThat(obstacles.fits(motion.x(), motion.y(), Obstacles.radiusOf(movement)))
                .as("%s at %s in tick %d", actor.name(), motion, stage.now)
                .isTrue();
        assertThat(actor.flying()
                        || stage.plan
                                .at(actor.x(), actor.y(), actor.z())
                                .terrain()
                                .equals(Set.of(Terrain.LAND)))
                .isTrue();
    }
}
