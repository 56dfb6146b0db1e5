package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds rays and projectiles on random maps against a slow version that tries point after point along the way.
 * {@code -Dterrace.seeds=N} runs it for longer.
 */
class RayPropertyTest {
    private static final int SIDE_CELLS = 12;
    private static final int CELL = Point.SUBUNITS_PER_CELL;
    private static final int STEP_SUBUNITS = 32;
    private static final int FIRST_WALL = 10;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRayAndAProjectileOfAnySpeedEndAtTheFirstThingInTheirWay(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Stage stage = randomStage(random, seed % 2 == 0 ? Movement.GRID : Movement.FREE);
        SimActor owner = stage.actor(Stage.A);
        int struck = 0;
        for (int id = 1; id <= 60; id++) {
            Ray ray = Ray.of(randomPoint(random), randomPoint(random), 0).withRadiusCells(random.nextInt(3) * 0.2);
            double speed = Math.pow(10, random.nextDouble(1, 4));
            stage.events.clear();
            stage.tick(new SimInput.Launch(id, Shot.of(ray, speed).withRangeCells(ray.lengthCells()), Stage.A));
            while (!stage.sim.projectileMoves().isEmpty()) {
                stage.tick();
            }
            Impact cast = stage.sim.raycast(ray, owner, true);

            assertThat(stage.all(SimEvent.ProjectileEnded.class)).hasSize(1);
            Impact flown = stage.all(SimEvent.ProjectileEnded.class).get(0).impact();
            check(stage, ray, flown);
            check(stage, ray, cast == null ? new Impact(ray.to(), 0, false, null) : cast);
            struck += flown.struck() ? 1 : 0;
        }
        assertThat(struck).isBetween(10, 59);
    }

    /** Nothing lies before the impact, and what it names lies right at it. */
    private static void check(Stage stage, Ray ray, Impact impact) {
        double length = ray.from().distanceTo(ray.to());
        double reached = ray.from().distanceTo(impact.point());
        for (double way = 0; way < reached - STEP_SUBUNITS; way += STEP_SUBUNITS) {
            Point point = ray.from().towards(ray.to(), way / length);
            if (!thingsAt(stage, ray, point, 0).isEmpty()) {
                throw new AssertionError(ray + " passed through " + thingsAt(stage, ray, point, 0) + " to " + impact);
            }
        }
        if (!impact.struck()) {
            assertThat(reached).as("%s", ray).isCloseTo(length, within(2.0));
            return;
        }
        // A way can graze a corner for less than a step, so the points around the impact are tried one by one.
        Set<Optional<Subject>> near = new HashSet<>();
        for (int dy = -6; dy <= 6; dy++) {
            for (int dx = -6; dx <= 6; dx++) {
                near.addAll(thingsAt(stage, ray, impact.point().plus(new Point(dx, dy)), 1));
            }
        }
        assertThat(near).as("%s", ray).contains(Optional.ofNullable(impact.subject()));
    }

    /** What a point lies in. A solid cell is the empty subject. */
    private static List<Optional<Subject>> thingsAt(Stage stage, Ray ray, Point point, int slackSubunits) {
        List<Optional<Subject>> things = new ArrayList<>();
        if (isSolid(stage, point)) {
            things.add(Optional.empty());
        }
        for (MapObject object : stage.plan.source().objects()) {
            if (covers(stage, object, point)) {
                things.add(Optional.of(new Subject.Thing(object.id())));
            }
        }
        for (SimActor actor : stage.sim.actors()) {
            Point corner = actor.motion().centre();
            long side = (actor.sizeCells() - 1L) * CELL;
            Point core = new Point(
                    Math.max(corner.x(), Math.min(point.x(), corner.x() + side)),
                    Math.max(corner.y(), Math.min(point.y(), corner.y() + side)));
            double reach = Glide.RADIUS_SUBUNITS + ray.radiusCells() * CELL + slackSubunits;
            // An actor behind cover is not struck, so one whose cover is in doubt is demanded only at the impact.
            if (actor.id() != Stage.A
                    && point.distanceTo(core) < reach
                    && (slackSubunits > 0 || isInTheOpen(stage, core, reach))) {
                things.add(Optional.of(new Subject.Actor(actor.id())));
            }
        }
        return things;
    }

    private static boolean isInTheOpen(Stage stage, Point core, double reach) {
        return IntStream.range(0, 64).allMatch(i -> {
            Point edge = core.plus(
                    new Point(Math.round(reach * Math.cos(i / 10.0)), Math.round(reach * Math.sin(i / 10.0))));
            return !isSolid(stage, edge)
                    && !stage.sim.walls(0).meets(core.x(), core.y(), edge.x(), edge.y(), false)
                    && stage.plan.source().objects().stream().noneMatch(object -> covers(stage, object, edge));
        });
    }

    private static boolean isSolid(Stage stage, Point point) {
        Traits cell = stage.plan.at(Point.cellOf(point.x()), Point.cellOf(point.y()), 0);
        return cell == null || cell.solid();
    }

    private static boolean covers(Stage stage, MapObject object, Point point) {
        if (object.role() instanceof Role.Door door) {
            return !door.open() && object.placement().anchor().cell(0).equals(point.cell(0));
        }
        return stage.sim.walls(0).covers(point.x(), point.y())
                && WallIndex.of(stage.plan.map().level(0), List.of(object)).covers(point.x(), point.y());
    }

    /** The map lies around the origin, so that it has negative coordinates and the borders of chunks. */
    private static Stage randomStage(SplittableRandom random, Movement movement) {
        int half = SIDE_CELLS / 2;
        Plan plan = new Plan().origin(-half, -half).square(0, SIDE_CELLS, '.').movement(movement);
        for (int i = 0; i < 8; i++) {
            plan.set(random.nextInt(-half, half), random.nextInt(-half, half), 0, "#=|%~_".charAt(random.nextInt(6)));
        }
        for (int id = 1; id <= 2; id++) {
            plan.object(id, random.nextInt(-half, half), random.nextInt(-half, half), 0, new Role.Door(id == 1, null));
            int[] points = random.ints(4, -32 * half, 32 * half).toArray();
            plan.object(Plan.spine(FIRST_WALL + id, 0, new Role.Wall(random.nextInt(1, 6), id == 1), points));
        }
        Stage stage = new Stage(plan);
        for (int id = Stage.A; id <= Stage.C; id++) {
            stage.join(id, random.nextInt(-half, half), random.nextInt(-half, half), 0);
            if (movement == Movement.FREE) {
                stage.act(id, new Command.Steer(random.nextInt(-127, 128), random.nextInt(-127, 128), StopRule.PATH));
            }
        }
        return stage.npc(4, random.nextInt(-half, half), random.nextInt(-half, half), 0, 2);
    }

    private static Point randomPoint(SplittableRandom random) {
        return new Point(
                random.nextInt(-SIDE_CELLS * CELL / 2, SIDE_CELLS * CELL / 2),
                random.nextInt(-SIDE_CELLS * CELL / 2, SIDE_CELLS * CELL / 2));
    }
}
