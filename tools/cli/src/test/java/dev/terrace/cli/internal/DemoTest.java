package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private SteppedWorld world;

    @BeforeEach
    void start(@TempDir Path folder) {
        Template.ISLAND.create(new WorldFolder(folder));
        world = new SteppedWorld(new WorldFolder(folder), StockGame.of(folder));
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void aPlayerCanReachEveryPlace() {
        SteppedPlayer robin = world.join(ClientOptions.of("Robin").asBuilder());

        new SteppedTour(world, robin).run();

        assertThat(robin.notices()).noneMatch(notice -> notice.contains(".lua:"));
        world.tick(6);
        assertThat(robin.client().player().get(HudKeys.HINT).text()).startsWith("The islands never end");
    }

    @Test
    void theArrowPointsAtWhatTheHintNames() {
        SteppedPlayer robin = world.join(ClientOptions.of("Robin"));
        Player player = world.server().world().player("Robin");
        for (CellPos place : List.of(new CellPos(5, -2, 0), new CellPos(-18, -12, 3), new CellPos(-5, -9, 0))) {
            player.teleport(place);
            world.tick(12);
        }
        Hint hint = robin.client().player().get(HudKeys.HINT);

        assertThat(hint.text()).contains("innkeeper");
        assertThat(player.map().actors())
                .filteredOn(actor -> actor.name().equals("Innkeeper"))
                .extracting(Actor::position)
                .isEqualTo(hint.marks());
    }

    @Test
    void wingsFadeAndTheFallHurts() {
        SteppedPlayer robin = world.join(ClientOptions.of("Robin"));
        world.server().world().player("Robin").teleport(new CellPos(5, -2, 0));
        world.tick(2);
        while (robin.self().z() < 2) {
            robin.client().movement().ascend();
            world.tick(10);
        }

        int ticks = world.tickUntil(() -> !robin.self().flying());

        assertThat(ticks).isBetween(85 * 20, 90 * 20);
        assertThat(robin.notices()).contains("Your wings are fading. Land soon!");
        assertThat(robin.client().player().get(HudKeys.STATS)).startsWith("Health 30");
    }

    @Test
    void theGateIsShutEvenIfTheServerStoppedWhileItWasOpen() {
        world.join(ClientOptions.of("Robin"));
        Player robin = world.server().world().player("Robin");
        MapObject shut = robin.map().object("gate");
        robin.teleport(new CellPos(1, 17, 0));
        world.tick(20);
        assertThat(robin.map().object("gate")).isNotEqualTo(shut);
        robin.teleport(new CellPos(1, 10, 0));

        world.restart();

        assertThat(world.server().world().startMap().object("gate")).isEqualTo(shut);
    }

    @Test
    void aFlightLeavesNoChunksBehind() {
        Flight flight = new Flight(world);
        flight.flyTo(320);
        long serverBytes = flight.serverChunkBytes();
        int clientChunks = flight.clientChunks();

        flight.flyTo(928);

        assertThat(flight.serverChunkBytes()).isLessThan(serverBytes * 4 / 3);
        assertThat(flight.clientChunks()).isLessThan(clientChunks * 11 / 10);
    }
}
