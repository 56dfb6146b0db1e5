package dev.terrace.examples.tutorial;

import dev.terrace.generate.BuiltInGenerators;
import dev.terrace.server.TerraceServer;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.map.Generation;
import java.nio.file.Path;

/** Birds hop about near the spawn. Each that a player picks up is a point, and five points give wings. */
public final class BirdCatcher implements Game {
    static final DataKey<Integer> SCORE = new DataKey<>("score", Integer.class, 0, Audience.EVERYONE);

    private static final NpcKind BIRD = NpcKind.of("Bird", "bird");
    private static final int BIRDS_FOR_WINGS = 5;
    private static final int SECOND = GameWorld.TICKS_PER_SECOND;

    public static void main(String[] args) throws InterruptedException {
        try (TerraceServer server = TerraceServer.start(Path.of(args[0]), new BirdCatcher())) {
            System.out.println("listening on " + server.listen("127.0.0.1", 7777));
            server.runUntilStopped();
        }
    }

    @Override
    public void start(GameWorld world) {
        GameMap map = world.startMap();
        map.addSpawner(new Spawner(BIRD, map.definition().spawn(), 6, 8, 5 * SECOND));

        world.on(GameEvent.Joined.class, joined -> {
            joined.player().set(HudKeys.HINT, Hint.of("Stand beside a bird, and press {pick_up}."));
            setScore(joined.player(), joined.player().get(SCORE));
        });

        world.on(GameEvent.Acted.class, acted -> {
            if (acted.action().equals(ActionType.PICK_UP) && acted.actor() instanceof Npc bird) {
                bird.remove();
                reward(world, acted.player());
            }
        });

        world.on(GameEvent.Fell.class, fell -> {
            if (fell.actor() instanceof Player player && fell.levels() > 0) {
                player.tell("You fell, and your birds got away.");
                setScore(player, 0);
            }
        });

        world.addCommand("/scores", UserRole.PLAYER, (asker, words) -> {
            for (Player player : world.players()) {
                asker.tell(player.name() + ": " + player.get(SCORE));
            }
        });
    }

    /** So that it also runs on the island template, whose sea is generated. */
    @Override
    public ChunkGenerator generatorFor(Generation generation) {
        return BuiltInGenerators.of(generation);
    }

    private static void reward(GameWorld world, Player player) {
        setScore(player, player.get(SCORE) + 1);
        if (player.get(SCORE) % BIRDS_FOR_WINGS == 0) {
            player.grantFlight("birds", 30 * SECOND);
            world.broadcast(player.name() + " has earned wings.");
        }
    }

    private static void setScore(Player player, int score) {
        player.set(SCORE, score);
        player.set(HudKeys.STATS, "Birds: " + score);
    }
}
