package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpcTest {
    private static final NpcKind GUARD = NpcKind.of("guard", "knight");
    private static final CellPos FAR = new CellPos(200, 200, 0);

    private SteppedWorld stepped;
    private GameWorld world;
    private SteppedPlayer visitor;

    @BeforeEach
    void start(@TempDir Path folder) {
        stepped = Fields.world(folder, 8);
        world = stepped.server().world();
        visitor = stepped.join(ClientOptions.of("a"));
    }

    @AfterEach
    void stop() {
        stepped.close();
    }

    @Test
    void walksAPathAcrossChunks() {
        List<Boolean> ends = new ArrayList<>();
        world.on(GameEvent.WalkEnded.class, event -> ends.add(event.arrived()));
        Npc guard = world.startMap().spawn(GUARD, new CellPos(10, 10, 0));
        guard.walkTo(-3, 12);
        stepped.tickUntil(() -> !guard.isWalking());

        assertThat(ends).containsExactly(true);
        assertThat(visitor.client().actors().named("guard").position()).isEqualTo(new CellPos(-3, 12, 0));
        assertThat(visitor.client().actors().named("guard").appearance()).isEqualTo("knight");
    }

    @Test
    void theEndOfOneWalkDoesNotEndTheNext() {
        List<Boolean> ends = new ArrayList<>();
        world.on(GameEvent.WalkEnded.class, event -> ends.add(event.arrived()));
        Npc guard = world.startMap().spawn(GUARD, new CellPos(10, 10, 0));
        guard.walkTo(-3, 12);
        stepped.tick(10);

        guard.teleport(new CellPos(20, 10, 0));
        guard.walkTo(25, 10);
        stepped.tickUntil(() -> !guard.isWalking());
        assertThat(guard.position()).isEqualTo(new CellPos(25, 10, 0));

        stepped.edit(new Edit.PutObject(MapObject.inCell(1, new CellPos(27, 10, 0), 0, null, new Role.Plate())));
        world.on(GameEvent.PlateChanged.class, event -> {
            if (event.pressed()) {
                guard.walkTo(27, 14);
            }
        });
        guard.walkTo(27, 10);
        stepped.tickUntil(() -> !guard.isWalking());
        assertThat(guard.position()).isEqualTo(new CellPos(27, 14, 0));
        assertThat(ends).containsExactly(false, true, true, true);
    }

    @Test
    void sleepsWhereNobodyIsAndWakesAsItWas() {
        Npc guard = world.startMap().spawn(GUARD, FAR);
        guard.setStatus(Status.LANTERN, true);
        guard.walkTo(205, 200);
        stepped.tick(100);
        assertThat(guard.isAsleep()).isTrue();
        assertThat(stepped.server().maps().start().simulation().actors()).hasSize(1);

        for (int visit = 0; visit < 2; visit++) {
            world.player("a").teleport(FAR.plus(0, 5, 0));
            stepped.tick(60);
            RemoteActor seen = visitor.client().actors().named("guard");
            assertThat(seen.position() + " " + seen.hasLantern()).isEqualTo("205 200 0 true");
            world.player("a").teleport(CellPos.ORIGIN);
            stepped.tick(20);
            assertThat(guard.isAsleep()).isTrue();
        }
    }

    @Test
    void aSpawnerEndsWithItsInstanceEvenIfAnotherTakesThatName() {
        GameMap first = world.openInstance(world.startMap(), "dungeon");
        first.addSpawner(new Spawner(GUARD, new CellPos(10, 10, 0), 3, 4, 20));

        world.dropInstance(first);
        GameMap second = world.openInstance(world.startMap(), "dungeon");
        stepped.tick(60);

        assertThat(second.actors()).isEmpty();
    }

    @Test
    void aSpawnerKeepsItsNumberWanderingNearHome() {
        Registration spawner =
                world.startMap().addSpawner(new Spawner(GUARD.flying(), new CellPos(10, 10, 0), 3, 4, 40));
        Set<CellPos> visited = new HashSet<>();
        world.on(GameEvent.Moved.class, event -> visited.add(event.actor().position()));
        stepped.tick(400);
        assertThat(visited)
                .hasSizeGreaterThan(10)
                .allMatch(cell -> new CellBox(5, 5, 15, 15).contains(cell.x(), cell.y()));
        assertThat(visitor.client().actors().all())
                .filteredOn(RemoteActor::flying)
                .hasSize(3);

        ((Npc) world.startMap().actors().get(1)).remove();
        stepped.tick(30);
        assertThat(visitor.client().actors().all()).hasSize(3);
        stepped.tick(40);
        assertThat(visitor.client().actors().all()).hasSize(4);
        spawner.cancel();
        stepped.tick(2);
        assertThat(visitor.client().actors().all()).hasSize(1);
    }

    @Test
    void anOrderKeepsItAwakeFarFromAllPlayersUntilItIsCarriedOut() {
        Npc runner = world.startMap().spawn(GUARD, new CellPos(10, 10, 0));
        Npc tower = world.startMap().spawn(GUARD, FAR);
        runner.setSpeed(20);
        runner.walkTo(190, 200);
        stepped.tickUntil(() -> !runner.isWalking());
        stepped.tick(20);

        assertThat(runner.position()).isEqualTo(new CellPos(190, 200, 0));
        assertThat(runner.isAsleep()).isTrue();

        runner.follow(tower);
        stepped.tick(40);
        assertThat(runner.position()).isEqualTo(FAR.plus(-1, 0, 0));
        assertThat(tower.sees(runner)).isTrue();

        runner.stop();
        tower.keepAwake(true);
        stepped.tick(20);
        assertThat(List.of(runner.isAsleep(), tower.isAsleep())).containsExactly(true, false);
    }

    @Test
    void thoseWhoArriveFarFromAllPlayersStayInTheWayOfTheRest() {
        List<Npc> units = IntStream.range(0, 12)
                .mapToObj(i -> world.startMap().spawn(GUARD, FAR.plus(-3 * i, 0, 0)))
                .toList();

        units.forEach(unit -> unit.walkTo(205, 200));
        stepped.tickUntil(() -> units.stream().allMatch(Npc::isAsleep));

        assertThat(units.stream().map(Npc::position)).doesNotHaveDuplicates().allMatch(at -> at.x() >= 203);
    }

    @Test
    void aSpawnersWanderingDoesNotKeepItsNpcsAwake() {
        List<Npc> made = new ArrayList<>();
        world.startMap().addSpawner(new Spawner(GUARD, new CellPos(10, 10, 0), 8, 30, 20));
        world.on(GameEvent.Spawned.class, event -> made.add(event.npc()));
        stepped.tick(60);

        world.player("a").teleport(FAR);
        stepped.tick(20);

        assertThat(made).hasSize(8).allMatch(Npc::isAsleep).anyMatch(Npc::isWalking);
    }
}
