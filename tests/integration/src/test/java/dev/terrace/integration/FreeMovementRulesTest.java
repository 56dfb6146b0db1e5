package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Free movement keeps the grid's rules, and a client on a slow link follows them. Players start at x = 4 and run east. */
class FreeMovementRulesTest {
    private static final int LATENCY_TICKS = 3;

    @TempDir
    Path folder;

    private SteppedWorld world;
    private SteppedPlayer runner;

    /** Level 1 is a gallery over the arena, with a floor from x = 4 to 9. A portal is at 10, 20 of the arena. */
    @BeforeEach
    void open() {
        MapObject portal =
                MapObject.inCell(1, new CellPos(10, 20, 0), 0, null, new Role.Portal(null, new CellPos(4, 4, 1)));
        MemoryMap map = WallDeliveryTest.arenaMap(Fog.OPEN, WallSettings.DEFAULT, List.of(portal));
        Level arena = map.definition().level(0).withLinks(true, false);
        Level gallery = Level.of(1, arena.grid(), arena.layers())
                .withExtent(arena.extent())
                .withLinks(false, true);
        map.set(IntStream.rangeClosed(4, 9)
                .mapToObj(x -> new Edit.Cell(
                        new CellPos(x, 4, 1), arena.layers().get(0).id(), TileStack.of("grass0")))
                .toList());
        map.finish(map.definition().withLevel(arena).withLevel(gallery).withMovement(Movement.FREE), map.objects());
        world = new SteppedWorld(Fields.folder(folder, map), Game.NONE);
        runner = join("runner", new CellPos(4, 4, 0));
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void theGameIsAskedOnceForEachCellAndItsVetoStopsTheBodyAtTheEdge() {
        List<Integer> asked = new ArrayList<>();
        world.server().world().on(GameEvent.Moving.class, moving -> {
            asked.add(moving.towards().x());
            if (moving.towards().x() > 7) {
                moving.veto().cancel("Keep out.");
            }
        });

        List<Double> drawn = run(Direction.E, 60);
        assertThat(asked).startsWith(5, 6, 7, 8).containsOnly(5, 6, 7, 8);
        assertThat(runner.self().x()).isEqualTo(7);
        assertThat(drawn.subList(40, 60))
                .as("at rest once the client has learnt of it")
                .containsOnly(drawn.get(59));
        assertThat(drawn.get(59)).isBetween(7.4, 7.5);

        int sequence = runner.client().commands().steer(new Command.Steer(Command.Steer.FULL, 0, StopRule.NONE));
        world.settle();
        assertThat(runner.outcomeOf(sequence)).isEqualTo("policy");
        run(Direction.W, 10);
        assertThat(runner.self().x()).as("free to go back").isLessThan(7);
    }

    @Test
    void aHeldKeyStopsAtALedgeAndAFreshPressLeavesIt() {
        teleport("runner", new CellPos(4, 4, 1));

        assertThat(run(Direction.E, 50)).isSorted();
        assertThat(runner.self().position()).isEqualTo(new CellPos(9, 4, 1));
        run(Direction.E, 1);
        assertThat(runner.self().position()).isEqualTo(new CellPos(10, 4, 0));
    }

    @Test
    void aHeldKeyStopsBeforeAPortalAndAFreshPressTakesIt() {
        teleport("runner", new CellPos(4, 20, 0));

        List<Double> drawn = run(Direction.E, 60);
        assertThat(runner.self().position()).isEqualTo(new CellPos(9, 20, 0));
        assertThat(drawn.subList(45, 60)).containsOnly(drawn.get(59));
        run(Direction.E, 1);
        assertThat(runner.self().position()).isEqualTo(new CellPos(4, 4, 1));
    }

    @Test
    void thePlayerIsNeverDrawnInsideOneWhoStandsInTheWay() {
        join("post", new CellPos(12, 4, 0));

        List<Double> drawn = run(Direction.E, 50);
        assertThat(drawn).isSorted();
        assertThat(drawn.get(49)).isCloseTo(12 - 0.75, within(0.01));
    }

    @Test
    void twoWhoRunAtEachOtherAreNotDrawnBack() {
        join("other", new CellPos(24, 4, 0)).client().movement().hold(Direction.W);

        List<Double> drawn = run(Direction.E, 50);
        assertThat(Collections.max(drawn)).isCloseTo(drawn.get(49), within(0.2));
        assertThat(drawn.get(49)).isBetween(13.0, 14.0);
    }

    @Test
    void anInvisibleActorStopsThePlayerButIsNotSent() {
        join("ghost", new CellPos(12, 4, 0));
        world.server().world().player("ghost").setStatus(Status.INVISIBLE, true);
        world.settle();

        assertThat(Collections.max(run(Direction.E, 50))).as("unforeseen").isGreaterThan(11.5);
        assertThat(runner.self().x()).isEqualTo(11);
        assertThat(runner.client().actors().all()).containsExactly(runner.self());
    }

    @Test
    void withCollisionOffThePlayerRunsThroughAtFullSpeed() {
        List<Double> alone = run(Direction.E, 50);
        teleport("runner", new CellPos(4, 4, 0));
        join("post", new CellPos(12, 4, 0));
        world.server().world().startMap().edit(new Edit.SetBodyCollision(false));
        world.tick(20);

        assertThat(run(Direction.E, 50)).isEqualTo(alone);
    }

    /** Holds a key for some ticks and lets the player come to rest. Returns where it was drawn while the key was held. */
    private List<Double> run(Direction way, int ticks) {
        List<Double> drawn = new ArrayList<>();
        runner.client().movement().hold(way);
        for (int tick = 0; tick < ticks; tick++) {
            world.tick();
            drawn.add(Math.round(
                            100 * (runner.self().x() + (double) runner.self().offsetXCells(runner.clockNanos())))
                    / 100.0);
        }
        runner.client().movement().hold(null);
        world.tick(20);
        return drawn;
    }

    private SteppedPlayer join(String name, CellPos at) {
        SteppedPlayer player = world.join(ClientOptions.of(name).withLink(LATENCY_TICKS, Integer.MAX_VALUE));
        teleport(name, at);
        return player;
    }

    private void teleport(String name, CellPos to) {
        world.server().world().player(name).teleport(to);
        world.settle();
        world.tick(20);
    }
}
