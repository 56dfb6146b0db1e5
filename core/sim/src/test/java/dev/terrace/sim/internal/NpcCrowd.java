package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A field of 64 x 32 cells with NPCs on it, which checks in every tick that no two of them overlap. */
final class NpcCrowd {
    private final Stage stage;
    private final Random random;
    private final int seed;
    private final List<Integer> all = new ArrayList<>();

    NpcCrowd(Movement movement, int seed, PathGrid.Spots solid) {
        String[] rows = new String[32];
        Arrays.setAll(
                rows,
                y -> IntStream.range(0, 64)
                        .mapToObj(x -> solid.contains(x, y) ? "#" : ".")
                        .collect(Collectors.joining()));
        Plan plan = new Plan().level(0, rows);
        this.stage = new Stage(movement == Movement.FREE ? plan.free() : plan);
        this.random = new Random(seed);
        this.seed = seed;
    }

    /** A number that is as given for seed 0, and otherwise differs by up to {@code spread}. */
    int varied(int usual, int spread) {
        return seed == 0 ? usual : usual + random.nextInt(2 * spread + 1) - spread;
    }

    List<Integer> block(int left, int top, int columns, int rows) {
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> spawn(left + i % columns, top + i / columns, 1, Locomotion.DEFAULT))
                .toList();
    }

    /** Units of one or two cells, with speeds from 2 to 8 cells a second. */
    List<Integer> mixed(int left, int top, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> spawn(
                        left + i % 4 * 3,
                        top + i / 4 * 3,
                        1 + random.nextInt(2),
                        Locomotion.DEFAULT.withSpeed(2000 + random.nextInt(6000))))
                .toList();
    }

    CellPos at(int id) {
        return stage.actor(id).position();
    }

    /** Gives each unit its order, all in one tick, and but for seed 0 in a random sequence. */
    void send(List<Integer> units, IntFunction<SimInput> order) {
        List<SimInput> orders = new ArrayList<>(units.stream().map(order::apply).toList());
        if (seed > 0) {
            Collections.shuffle(orders, random);
        }
        stage.tick(orders.toArray(SimInput[]::new));
    }

    void moveGroup(List<Integer> units, int x, int y) {
        List<GroupOrders.Member> members = units.stream()
                .map(id -> new GroupOrders.Member(
                        id, at(id).x(), at(id).y(), stage.actor(id).sizeCells()))
                .toList();
        stage.tick(GroupOrders.of(members, x, y).toArray(SimInput[]::new));
    }

    void runUntilAllHaveArrived(int maxTicks) {
        for (int tick = 0; tick < maxTicks && all.stream().anyMatch(this::isWalking); tick++) {
            stage.tick();
            checkNoneOverlap();
        }
        assertThat(stage.all(SimEvent.WalkEnded.class))
                .containsExactlyInAnyOrderElementsOf(
                        all.stream().map(id -> new SimEvent.WalkEnded(id, true)).toList());
        assertThat(all).noneMatch(this::isWalking);
    }

    private boolean isWalking(int id) {
        return stage.sim.hasOrder(id) || stage.sim.isReturning(id);
    }

    private int spawn(int x, int y, int sizeCells, Locomotion locomotion) {
        int id = all.size() + 1;
        stage.run(new SimInput.SpawnNpc(id, Stage.newcomer(id, x, y, 0).withLocomotion(locomotion), sizeCells));
        all.add(id);
        return id;
    }

    private void checkNoneOverlap() {
        List<BodyShape> shapes = stage.sim.actors().stream()
                .map(actor -> new BodyShape(actor.motion().centre(), actor.sizeCells()))
                .toList();
        for (int i = 0; i < shapes.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (shapes.get(i).overlaps(shapes.get(j))) {
                    throw new AssertionError(shapes.get(i) + " overlaps " + shapes.get(j) + " in tick " + stage.now);
                }
            }
        }
    }
}
