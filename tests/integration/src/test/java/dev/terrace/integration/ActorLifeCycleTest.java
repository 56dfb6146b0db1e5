package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.Server;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A change to an actor holds whether the actor is awake, asleep or in a simulation that fails. */
class ActorLifeCycleTest {
    private static final String ROW = " " + ".".repeat(200) + "\n";
    private static final String WORLD = "level 0\n" + ROW + "level -1 private\n" + ROW + "spawn 0 0 0\njoin a 0 0 0";
    private static final String WALK_AWAY = "teleport a 199 0 0\nwait 10";
    private static final String COME_BACK = "teleport a 0 0 0\nwait 10";
    private static final NpcKind CAT = NpcKind.of("Cat", "villager");

    @TempDir
    Path folder;

    private ScenarioWorld stage;
    private GameWorld world;

    @BeforeEach
    void start() {
        stage = Scenario.parse("test", WORLD).stageIn(folder);
        world = stage.world().server().world();
    }

    @AfterEach
    void stop() {
        stage.close();
    }

    @Test
    void anNpcStaysOnThePrivateLevelWhereItWasSpawned() {
        world.startMap().spawn(CAT, new CellPos(3, 0, -1));
        world.startMap().addSpawner(new Spawner(CAT, new CellPos(6, 0, -1), 2, 0, 20));
        List<Actor> cats =
                world.startMap().actors().stream().filter(Npc.class::isInstance).toList();

        for (String script : List.of("wait 10", WALK_AWAY, COME_BACK)) {
            stage.play(script);
            assertThat(cats).extracting(cat -> cat.position().z()).containsExactly(-1, -1, -1);
            assertThat(stage.client("a").actors().named("Cat")).isNull();
        }
    }

    @Test
    void anNpcThatIsRemovedOnAPlateReleasesIt() {
        List<String> log = new ArrayList<>();
        world.on(GameEvent.PlateChanged.class, event -> log.add(event.actor() + " " + event.pressed()));
        stage.world().edit(new Edit.PutObject(MapObject.inCell(1, new CellPos(3, 0, 0), 0, null, new Role.Plate())));
        Npc cat = awakeCat();

        cat.remove();
        assertThat(world.startMap().actors()).doesNotContain(cat);
        stage.play("wait 2");

        assertThat(log).containsExactly("Cat true", "Cat false");
    }

    @Test
    void aTeleportHoldsInWhicheverTickTheNpcFallsAsleep() {
        Npc cat = awakeCat();
        for (int delayTicks = 1; delayTicks <= 7; delayTicks++) {
            CellPos to = new CellPos(10 + delayTicks, 0, 0);
            world.player("a").teleport(new CellPos(199, 0, 0));
            world.after(delayTicks, () -> cat.teleport(to));
            stage.play("wait 10");
            assertThat(cat.isAsleep()).isTrue();
            assertThat(cat.position()).isEqualTo(to);
            // The next round then starts at the same point of the five ticks between two reviews of who sleeps.
            world.player("a").teleport(CellPos.ORIGIN);
            stage.play("wait 10");
            assertThat(cat.position()).isEqualTo(to);
        }
    }

    @Test
    void aSleepingNpcReportsItsChangesAndWakesWithThem() {
        Npc cat = awakeCat();
        cat.setStatus(Status.PARALYZED, true);
        stage.play(WALK_AWAY);

        cat.setStatus(Status.PARALYZED, false);
        cat.setStatus(Status.LANTERN, true);
        cat.grantFlight("potion", 5);
        assertThat(List.of(cat.isAsleep(), cat.has(Status.PARALYZED), cat.has(Status.LANTERN), cat.canFly()))
                .containsExactly(true, false, true, true);
        stage.play("wait 6");
        assertThat(cat.canFly()).isFalse();

        stage.play(COME_BACK);
        assertThat(List.of(cat.isAsleep(), cat.has(Status.PARALYZED), cat.has(Status.LANTERN), cat.canFly()))
                .containsExactly(false, false, true, false);
    }

    @Test
    void aTeleportToAPrivateLevelMayComeBeforeTheAdmission() {
        world.player("a").teleport(new CellPos(2, 0, -1));
        world.player("a").setAdmitted(-1, true);

        stage.play("wait 5\nexpect a at 2 0 -1 standing");
    }

    @Test
    void aSimulationThatThrowsLosesNoChangeOfThatTick() {
        Npc cat = awakeCat();
        stage.play("grant a wings\njoin b 5 0 0\nb step e -> ok");
        Player a = world.player("a");
        Server server = stage.world().server();

        a.setStatus(Status.LANTERN, true);
        world.player("b").kick("bye");
        server.players().read(server.clockTicks());
        server.maps().start().submit(new SimInput.ObjectPut(null));
        a.revokeFlight("wings");
        cat.teleport(new CellPos(9, 0, 0));
        assertThatThrownBy(server::tick).isInstanceOf(NullPointerException.class);
        assertThat(server.counters().failures().takeFirst()).hasMessageContaining("simulating map main");
        stage.world().tick(2 * GameWorld.TICKS_PER_SECOND);

        assertThat(a.canFly()).isFalse();
        assertThat(a.has(Status.LANTERN)).isTrue();
        assertThat(cat.position()).isEqualTo(new CellPos(9, 0, 0));
        assertThat(stage.world().join(ClientOptions.of("b")).self().position()).isEqualTo(new CellPos(6, 0, 0));
    }

    private Npc awakeCat() {
        Npc cat = world.startMap().spawn(CAT, new CellPos(3, 0, 0));
        stage.play("wait 10");
        assertThat(cat.isAsleep()).isFalse();
        return cat;
    }
}
