package dev.terrace.cli.internal;

import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.generate.internal.Generators;
import dev.terrace.generate.internal.demo.DemoMap;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.testkit.internal.bots.Bots;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;

/** The world that the demo serves, and its rules: everyone can fly. */
final class DemoWorld implements Game {
    static final int BOTS = 24;

    private static final int PLAYER_SPRITES = 5;
    private static final String BOT_PREFIX = "bot";

    /** Serves a fresh copy, which is deleted when the server is closed. */
    static LocalServer serve() {
        return new LocalServer(LocalWorld.temporary(folder -> folder.putMap(DemoMap::writeTo)), new DemoWorld());
    }

    static Bots addBots(LocalServer local) {
        return new Bots(local.server().localDialer(false), new Bots.Setup(BOTS, BOT_PREFIX, true, new MemoryCache(0)));
    }

    @Override
    public ChunkGenerator generatorFor(Generation generation) {
        return Generators.of(generation);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.Joined.class, joined -> {
            Player player = joined.player();
            player.grantFlight("wings");
            if (player.name().startsWith(BOT_PREFIX)) {
                player.setAppearance(
                        "player-" + (1 + Math.floorMod(player.name().hashCode(), PLAYER_SPRITES)));
            }
        });
    }
}
