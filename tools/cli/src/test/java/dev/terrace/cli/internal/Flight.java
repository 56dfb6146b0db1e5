package dev.terrace.cli.internal;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.space.Direction;

/** A player who flies east from the demo's town, on stepped ticks. */
final class Flight {
    private final SteppedWorld world;
    private final SteppedPlayer bot;

    Flight(SteppedWorld world) {
        this.world = world;
        bot = world.join(ClientOptions.of("bot"));
        Player player = world.server().world().player("bot");
        player.grantFlight("test");
        world.tick();
        for (int z = 0; z <= 3; z++) {
            bot.client().movement().ascend();
            world.tick(20);
        }
        bot.client().movement().hold(Direction.E);
    }

    void flyTo(int x) {
        while (bot.self().x() < x) {
            int before = bot.self().x();
            world.tickUntil(() -> bot.self().x() > before);
            bot.received().clear();
        }
    }

    long serverChunkBytes() {
        return world.server().maps().start().chunks().heapBytes();
    }

    int clientChunks() {
        return bot.client().map().chunks().slots().size();
    }
}
