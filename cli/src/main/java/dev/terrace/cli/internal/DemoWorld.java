package dev.terrace.cli.internal;

import dev.terrace.art.internal.DemoMap;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.server.internal.player.Game;
import dev.terrace.testkit.internal.bots.Bots;
import dev.terrace.world.actor.SavedPlayer;
import java.util.Map;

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
    public SavedPlayer onArrival(SavedPlayer player) {
        return new SavedPlayer(
                player.name(),
                player.map(),
                player.position(),
                player.flying(),
                Map.of("wings", SavedPlayer.FOREVER),
                player.admissions(),
                player.statuses(),
                player.lastStood());
    }

    @Override
    public String appearanceOf(String playerName) {
        return playerName.startsWith(BOT_PREFIX)
                ? "player-" + (1 + Math.floorMod(playerName.hashCode(), PLAYER_SPRITES))
                : "player";
    }
}
