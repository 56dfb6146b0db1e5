package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.sim.internal.motion.SteeringLimits;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeMovementTest {
    private static final int FULL = Command.Steer.FULL;
    private static final SteeringLimits HANDLING = SteeringLimits.of(SimSettings.DEFAULT.stepTicks());

    @Test
    void aBodySpeedsUpAndBrakesAndIsNoFasterOnADiagonal() {
        Stage stage = new Stage(new Plan().square(0, 20, '.').free()).join(A, 1, 1, 0);

        assertThat(stage.steer(A, FULL, 0, 5).actor(A).motion())
                .isEqualTo(new Motion((48 + 3 + 6 + 9 + 12 + 12) * 256, 48 * 256, 12 * 256, 0));
        Motion diagonal = stage.steer(A, FULL, FULL, 8).actor(A).motion();
        assertThat(Math.hypot(diagonal.velocityX(), diagonal.velocityY())).isCloseTo(12 * 256, within(10.0));
        assertThat(stage.actor(A).facing()).isEqualTo(Direction.SE);
        assertThat(stage.steer(A, 0, 0, 5).actor(A).motion().isResting()).isTrue();
    }

    @Test
    void steeringIsRefusedOnAGridWhenParalyzedAndTwiceInATick() {
        Command east = new Command.Steer(FULL, 0, StopRule.NONE);
        assertThat(new Stage(new Plan().level(0, "..")).join(A, 0, 0, 0).act(A, east))
                .isEqualTo("policy");

        Stage stage = new Stage(new Plan().level(0, "..").free()).join(A, 0, 0, 0);
        assertThat(stage.status(A, Status.PARALYZED, true).act(A, east)).isEqualTo("paralyzed");
        stage.status(A, Status.PARALYZED, false)
                .tick(new SimInput.Act(A, 1, east), new SimInput.Act(A, 2, east), new SimInput.Act(A, 3, east));
        assertThat(unitsX(stage, A)).isEqualTo(16 + 3);
    }

    @ParameterizedTest
    @CsvSource({"#, 52", "' ', 52", "~, 63", "_, 63"})
    void solidCellsStopItsEdgeAndBadGroundItsCentre(char cell, int stopsAtUnits) {
        Stage stage = new Stage(new Plan().level(0, ".." + cell + ".").free()).join(A, 0, 0, 0);

        assertThat(unitsX(stage.steer(A, FULL, 0, 20), A)).isCloseTo(stopsAtUnits, within(2.0));
        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
    }

    @Test
    void itFallsOffALedgeAndFlightEndsWhereItIs() {
        Stage stage = new Stage(new Plan().level(0, "......").level(1, "._____").free()).join(A, 0, 0, 1);

        assertThat(stage.steer(A, FULL, 0, 3).where(A)).isEqualTo("1 0 0 standing");
        assertThat(stage.fallen(A)).isEqualTo(1);

        stage.grant(A).ascend(A);
        double x = unitsX(stage.steer(A, FULL, 0, 6), A);
        assertThat(stage.ascend(A)).isEqualTo("ok");
        assertThat(stage.revoke(A).where(A)).isEqualTo("3 0 0 standing");
        assertThat(unitsX(stage, A)).isEqualTo(x).isNotEqualTo(112);
    }

    @Test
    void aCarefulSteerStopsAtALedgeAndBeforeAPortal() {
        Plan plan = new Plan()
                .level(0, ".....")
                .level(1, "...._")
                .object(1, 0, 0, 1, new Role.Portal(null, CellPos.ORIGIN));
        Stage stage = new Stage(plan.free()).join(A, 2, 0, 1);

        assertThat(IntStream.range(0, 20).mapToObj(tick -> stage.act(A, new Command.Steer(FULL, 0, StopRule.PATH))))
                .containsOnly("ok");
        assertThat(stage.where(A)).isEqualTo("3 0 1 standing");
        assertThat(IntStream.range(0, 20).mapToObj(tick -> stage.act(A, new Command.Steer(-FULL, 0, StopRule.PATH))))
                .endsWith("portal");
        assertThat(stage.where(A)).isEqualTo("1 0 1 standing");
        assertThat(stage.steer(A, -FULL, 0, 1).where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void aPreviewListsEveryCellOfAFastSteerAndALimitedSteerEntersNoOther() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(12)).free(), SimSettings.DEFAULT.withStepTicks(1))
                .join(A, 0, 0, 0)
                .steer(A, FULL, 0, 4);
        Command.Steer east = new Command.Steer(FULL, 0, StopRule.NONE);
        Motion before = stage.actor(A).motion();
        Set<CellPos> asked = new LinkedHashSet<>();
        stage.sim.previewSteer(stage.actor(A), east, cell -> {
            asked.add(cell);
            return true;
        });

        assertThat(asked).containsExactly(new CellPos(5, 0, 0));
        assertThat(stage.actor(A).motion()).isEqualTo(before);
        stage.act(A, new Command.SteerWithin(east, List.of(new CellPos(5, 0, 0))));
        asked.clear();
        stage.sim.previewSteer(stage.actor(A), east, cell -> {
            asked.add(cell);
            return true;
        });
        assertThat(asked).containsExactly(new CellPos(6, 0, 0), new CellPos(7, 0, 0));
        stage.act(A, new Command.SteerWithin(east, List.of(new CellPos(6, 0, 0))));
        assertThat(stage.where(A)).isEqualTo("6 0 0 standing");
    }

    @Test
    void itCannotRiseIntoAWallThatItsEdgeWouldTouch() {
        Stage stage = new Stage(new Plan()
                        .level(0, "..")
                        .level(1, "__")
                        .wall(1, 1, 2, 32, 0, 32, 32)
                        .free())
                .joinFlying(A, 0, 0, 0);

        assertThat(stage.steer(A, FULL, 0, 2).ascend(A)).isEqualTo("blocked");
        assertThat(stage.steer(A, -FULL, 0, 8).ascend(A)).isEqualTo("ok");
    }

    @Test
    void atMoreThanACellATickItMissesNoTriggerOrPortal() {
        Plan plan = new Plan()
                .level(0, ".".repeat(30))
                .level(1, "..")
                .free()
                .object(20, 20, 0, 0, new Role.Portal(null, new CellPos(1, 0, 1)));
        IntStream.range(1, 20).forEach(x -> plan.object(x, x, 0, 0, new Role.Trigger()));
        Stage stage = new Stage(plan, SimSettings.DEFAULT.withStepTicks(1)).join(A, 0, 0, 0);

        assertThat(stage.steer(A, FULL, 0, 15).actor(A).motion()).isEqualTo(Motion.restingAt(Point.centreOf(1, 0)));
        assertThat(stage.where(A)).isEqualTo("1 0 1 standing");
        assertThat(stage.all(SimEvent.Triggered.class)).hasSize(2 * 19);
    }

    /** The wall is at 49 to 51, so one who hugs it from the east is in the same cell as a centre to the west of it. */
    @Test
    void aBodyThatHugsAWallStaysOnItsSideForSightLightAndLogin() {
        Plan plan = new Plan()
                .level(0, "....*")
                .dark(0)
                .wall(1, 0, 2, 50, -50, 50, 80)
                .free();
        Stage stage = new Stage(plan)
                .join(A, 2, 0, 0)
                .join(B, 4, 0, 0)
                .join(C, 0, 0, 0)
                .status(C, Status.DARK_SIGHT, true);
        Motion hugging = stage.steer(A, -FULL, 0, 10).actor(A).motion();

        assertThat(hugging.cellX()).isEqualTo(1);
        assertThat(stage.sees(B, A)).isTrue();
        assertThat(stage.sees(C, A)).isFalse();
        assertThat(stage.step(A, Direction.W)).isEqualTo("blocked");

        ActorState saved = stage.sim.save(stage.actor(A));
        assertThat(saved.lastStood()).isEqualTo(new CellPos(2, 0, 0));
        assertThat(stage.run(new SimInput.Leave(A)).join(A, saved).actor(A).motion())
                .isEqualTo(hugging);
    }

    @Test
    void aDoorThatBrushesABodyOnlyNudgesIt() {
        Stage stage =
                new Stage(new Plan().level(0, "...").free()).join(A, 1, 0, 0).steer(A, FULL, 0, 2);

        stage.run(
                new SimInput.ObjectPut(MapObject.inCell(1, new CellPos(2, 0, 0), 0, null, new Role.Door(false, null))));
        assertThat(unitsX(stage, A)).isEqualTo(48);
    }

    @Test
    void aStepIsNoWayThroughAGapThatIsTooNarrow() {
        Plan plan = new Plan().level(0, "..").wall(1, 0, 2, 32, -50, 32, 6).wall(2, 0, 2, 32, 26, 32, 80);

        assertThat(new Stage(plan).join(A, 0, 0, 0).step(A, Direction.E)).isEqualTo("ok");
        assertThat(new Stage(plan.free()).join(A, 0, 0, 0).step(A, Direction.E)).isEqualTo("blocked");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aClientPredictsEveryTickFromCellsAlone(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Plan plan = new Plan().origin(-8, -8).square(0, 16, '.').free();
        for (int i = 0; i < 8; i++) {
            plan.wall(i, 0, 1 + random.nextInt(20), random.ints(4, -256, 256).toArray());
            plan.set(random.nextInt(-8, 8), random.nextInt(-8, 8), 0, i % 2 == 0 ? '#' : '~');
        }
        Stage stage = new Stage(plan).join(A, 0, 0, 0);
        Long2ObjectOpenHashMap<WallCell> held = new Long2ObjectOpenHashMap<>();
        stage.sim.walls(0).cells().forEach(cell -> held.put(cell.key(), cell));
        Map<ChunkPos, ChunkTraits> chunks = new HashMap<>();
        Obstacles known = Obstacles.of(
                WallCells.of(stage.sim.walls(0).grid(), held),
                (x, y) -> chunks.computeIfAbsent(ChunkPos.containing(x, y, 0), plan::traits)
                        .flags(ChunkPos.cellIndex(x, y)),
                CellFlags.LAND,
                false);

        Motion predicted = stage.actor(A).motion();
        Set<CellPos> visited = new HashSet<>();
        for (int turn = 0; turn < 40; turn++) {
            Command.Steer steer =
                    new Command.Steer(random.nextInt(-FULL, FULL), random.nextInt(-FULL, FULL), StopRule.NONE);
            for (int i = 0; i < 10; i++) {
                predicted = Glide.advance(predicted, steer, HANDLING, known);
                stage.act(A, steer);
                assertThat(stage.actor(A).motion()).isEqualTo(predicted);
                visited.add(stage.actor(A).position());
            }
            assertThat(stage.set(-8, -8, 0, '#').actor(A).motion())
                    .as("checked again")
                    .isEqualTo(predicted);
        }
        assertThat(visited).hasSizeGreaterThan(5);
    }

    private static double unitsX(Stage stage, int id) {
        return stage.actor(id).motion().x() / 256.0;
    }
}
