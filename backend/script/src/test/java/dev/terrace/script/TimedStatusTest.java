package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A status that is set for some seconds ends by itself, whatever becomes of its actor meanwhile. */
class TimedStatusTest {
    private Lab lab;

    @BeforeEach
    void start(@TempDir Path folder) {
        lab = new Lab(folder).write("stun.lua", """
                terrace.add_command("/stun [SECONDS]", function(player, seconds)
                  player:set_status("paralyzed", true, tonumber(seconds))
                end)
                """).start();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void itEndsOnTimeAfterARestartAndACrash() {
        lab.ann.client().say("/stun 5");
        lab.world.tickUntil(this::isParalyzed);
        long startTick = lab.world.server().clockTicks();
        lab.world.restart();
        lab.join();
        lab.world.tick(20);
        lab.world.crash();
        lab.join();
        assertThat(isParalyzed()).isTrue();

        lab.world.tickUntil(() -> !isParalyzed());

        assertThat(lab.world.server().clockTicks() - startTick).isBetween(100L, 101L);
        lab.walkTo(2, 1);
        assertThat(lab.ann.self().x()).isEqualTo(2);
    }

    @Test
    void itEndsWhileItsPlayerIsAwayOrItsNpcSleeps() {
        Npc sleeper = lab.map().spawn(NpcKind.of("Cat", "villager"), new CellPos(500, 500, 0));
        sleeper.setStatusFor(Status.INVISIBLE, 20);
        ann().setStatusFor(Status.PARALYZED, 20);
        ann().kick("Go away.");
        lab.world.tick(10);
        assertThat(sleeper.has(Status.INVISIBLE)).isTrue();
        List<Status> atLogin = new ArrayList<>();
        lab.world
                .server()
                .world()
                .on(
                        GameEvent.Joining.class,
                        joining -> atLogin.addAll(joining.state().statuses()));

        lab.world.tick(20);
        lab.join();

        assertThat(sleeper.has(Status.INVISIBLE)).isFalse();
        assertThat(atLogin).isEmpty();
        assertThat(isParalyzed()).isFalse();
    }

    @Test
    void itGoesToAnotherMapAndEachStatusHasItsOwnEnd() {
        ann().setStatusFor(Status.PARALYZED, 20);
        ann().setStatusFor(Status.LANTERN, 40);
        ann().teleport(lab.world.server().world().openInstance(lab.map(), "copy"), new CellPos(3, 3, 0));
        lab.world.tick(15);
        assertThat(isParalyzed()).isTrue();

        lab.world.tick(15);
        assertThat(isParalyzed()).isFalse();
        assertThat(ann().has(Status.LANTERN)).isTrue();
        lab.world.tick(15);
        assertThat(ann().has(Status.LANTERN)).isFalse();
    }

    @Test
    void settingItAgainReplacesItsEnd() {
        lab.ann.client().say("/stun 1");
        lab.ann.client().say("/stun");
        lab.world.tick(40);

        assertThat(isParalyzed()).isTrue();
    }

    private boolean isParalyzed() {
        return ann().has(Status.PARALYZED);
    }

    private Player ann() {
        return lab.world.server().world().player("ann");
    }
}
