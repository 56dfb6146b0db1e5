package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** More actors in one view than a link or a limit can take. */
class ThrongTest {
    private static final CellPos MIDDLE = new CellPos(16, 16, 0);
    private static final int NPCS = 300;
    private static final int REACH_CELLS = 15;
    private static final int NEAR_CELLS = 2;

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void theNearestEnterFirst() {
        try (SteppedWorld world = world(Movement.GRID)) {
            List<Npc> npcs = spawn(world);
            SteppedPlayer viewer = world.connect(ClientOptions.of("viewer"));

            world.tickUntil(() -> viewer.client().actors().all().size() > 1);

            Map<String, RemoteActor> held = heldBy(viewer);
            int farthestHeld = held.values().stream()
                    .mapToInt(actor -> distanceCells(actor.position()))
                    .max()
                    .orElseThrow();
            assertThat(npcs.stream().filter(npc -> !held.containsKey(npc.name())))
                    .isNotEmpty()
                    .allMatch(npc -> distanceCells(npc.position()) >= farthestHeld);
            world.settle();
            assertThat(viewer.client().actors().all()).hasSize(NPCS + 1);
        }
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void onASlowLinkTheNearStayPromptTheFarHaveTheirTurnAndAllAreRightAtRest(Movement movement) {
        try (SteppedWorld world = world(movement)) {
            List<Npc> npcs = spawn(world);
            SteppedPlayer viewer = world.join(ClientOptions.of("viewer"));
            world.settle();
            viewer.setBytesPerTick(1000);

            // Each NPC shows the time in its team, which makes far more than the link takes.
            for (int tick = 0; tick < 160; tick++) {
                for (int i = 0; i < NPCS; i++) {
                    if (i % 3 == 0) {
                        npcs.get(i).setTeam(String.valueOf(tick));
                    } else if (!npcs.get(i).isWalking()) {
                        CellPos goal = place();
                        npcs.get(i).walkTo(goal.x(), goal.y());
                    }
                }
                world.tick();
            }

            Map<String, RemoteActor> late = heldBy(viewer);
            for (int i = 0; i < NPCS; i += 3) {
                int ageTicks = 159
                        - Integer.parseInt(
                                late.get(npcs.get(i).name()).profile().team());
                assertThat(ageTicks).isLessThan(distanceCells(npcs.get(i).position()) < NEAR_CELLS ? 6 : 60);
            }
            npcs.forEach(Npc::stop);
            world.settle();
            Map<String, RemoteActor> held = heldBy(viewer);
            assertThat(npcs).allSatisfy(npc -> {
                assertThat(held.get(npc.name()).centre()).isEqualTo(npc.centre());
                assertThat(held.get(npc.name()).profile().team()).isEqualTo(npc.team());
            });
        }
    }

    @Test
    void aClickOnAFarActorCountsWhileItsUpdateWaitsOrIsOnItsWay() {
        try (SteppedWorld world = world(Movement.GRID)) {
            List<Npc> npcs = spawn(world);
            Npc runner = world.server().world().startMap().spawn(NpcKind.of("runner", "rat"), farCell(0));
            SteppedPlayer viewer = world.join(ClientOptions.of("viewer").withLink(1, Integer.MAX_VALUE));
            world.settle();
            viewer.setBytesPerTick(1000);
            List<Integer> clicks = new ArrayList<>();
            Set<CellPos> clickedCells = new HashSet<>();

            for (int tick = 0; tick < 100; tick++) {
                for (int i = 0; i < NPCS; i += 3) {
                    npcs.get(i).setTeam(String.valueOf(tick));
                }
                // By then the server has found out how little the link takes.
                if (tick >= 60) {
                    runner.teleport(farCell(tick - 59));
                    RemoteActor shown = viewer.nearestInSight("runner");
                    clickedCells.add(shown.position());
                    clicks.add(viewer.client().commands().act(ActionType.TARGET, shown));
                }
                world.tick();
            }
            world.settle();

            assertThat(clickedCells).hasSizeBetween(3, clicks.size() / 2);
            assertThat(clicks).extracting(viewer::outcomeOf).containsOnly("ok");
        }
    }

    @Test
    @Tag("slow")
    void thoseWhoAreLeftOutAtTheLimitAreTheFarthest() {
        try (SteppedWorld world = world(Movement.GRID)) {
            SteppedPlayer viewer = world.join(ClientOptions.of("viewer"));
            GameMap map = world.server().world().startMap();
            for (int i = 0; i < Protocol.MAX_ACTORS_IN_SIGHT; i++) {
                map.spawn(NpcKind.of("far", "rat"), new CellPos(MIDDLE.x() + 10 + i % 10, MIDDLE.y() + i / 10 % 10, 0));
            }
            world.settle();
            for (int i = 0; i < 5; i++) {
                map.spawn(NpcKind.of("near", "rat"), MIDDLE.step(Direction.N));
            }
            world.settle();

            assertThat(viewer.client().actors().all())
                    .hasSize(Protocol.MAX_ACTORS_IN_SIGHT)
                    .filteredOn(actor -> actor.name().equals("near"))
                    .hasSize(5);
            assertThat(viewer.client().actors().all())
                    .filteredOn(actor -> distanceCells(actor.position()) < 21)
                    .hasSize((int) map.actors().stream()
                            .filter(actor -> distanceCells(actor.position()) < 21)
                            .count());
        }
    }

    /** The first stands beside the middle. */
    private List<Npc> spawn(SteppedWorld world) {
        GameMap map = world.server().world().startMap();
        List<Npc> npcs = IntStream.range(0, NPCS)
                .mapToObj(i -> map.spawn(NpcKind.of("n" + i, "rat"), i == 0 ? MIDDLE.step(Direction.E) : place()))
                .toList();
        npcs.forEach(npc -> npc.keepAwake(true));
        world.settle();
        return npcs;
    }

    private SteppedWorld world(Movement movement) {
        MemoryMap map = Fields.map("main", 2, 1);
        map.finish(map.definition().withMovement(movement).withBodyCollision(false), List.of());
        return new SteppedWorld(Fields.folder(folder, map), Game.NONE);
    }

    private CellPos place() {
        return new CellPos(
                MIDDLE.x() + random.nextInt(-REACH_CELLS, REACH_CELLS),
                MIDDLE.y() + random.nextInt(-REACH_CELLS, REACH_CELLS),
                0);
    }

    /** Each is another cell, beyond all that {@link #place} gives. */
    private static CellPos farCell(int number) {
        return new CellPos(MIDDLE.x() - 10 + number % 20, MIDDLE.y() + 18 + number / 20, 0);
    }

    private static Map<String, RemoteActor> heldBy(SteppedPlayer viewer) {
        return viewer.client().actors().all().stream().collect(Collectors.toMap(RemoteActor::name, actor -> actor));
    }

    private static int distanceCells(CellPos cell) {
        return (int) Math.hypot(cell.x() - MIDDLE.x(), cell.y() - MIDDLE.y());
    }
}
