package dev.terrace.cluster.internal;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.postgres.PlayerOwnership;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Coins that players pick up and put down all the time, so that each keeps changing hands and maps. One who arrives
 * throws a coin onto any map of the world.
 */
public final class CoinGame implements Game {
    static final String COIN = "coin";

    /** Names, each after a space. */
    static final DataKey<String> PURSE = new DataKey<>("purse", String.class, "", Audience.NOBODY);

    private final SplittableRandom random = new SplittableRandom(1);

    /** Runs a node, on a world folder and a cluster file. */
    public static void main(String[] args) throws InterruptedException {
        Path world = Path.of(args[0]);
        Path file = Path.of(args[1]);
        PlayerOwnership ownership =
                new WorldDatabase(new WorldFolder(world), ClusterFile.read(file).database()).ownership();
        Supplier<Game> games = () -> new CoinGame().and(game -> Mishap.lieInWait(game, file.getParent(), ownership));
        try (TerraceNode node = TerraceNode.start(world, file, games)) {
            System.out.println(node.listen("127.0.0.1", 0));
            node.runUntilStopped();
        }
    }

    @Override
    public void start(GameWorld world) {
        world.every(1, () -> world.players().forEach(this::trade));
        world.on(
                GameEvent.Joined.class,
                joined -> putDown(
                        joined.player(),
                        world.maps().get(random.nextInt(world.maps().size()))));
    }

    static MapObject coin(int id, String name) {
        return MapObject.inCell(id, CellPos.ORIGIN, 0, null, new Role.Scenery())
                .withKind(COIN)
                .withName(name);
    }

    private void trade(Player player) {
        GameMap map = player.map();
        String purse = player.get(PURSE);
        if (random.nextBoolean()) {
            map.objects().stream()
                    .filter(object -> object.kind().equals(COIN))
                    .findFirst()
                    .ifPresent(coin -> {
                        map.edit(new Edit.RemoveObject(coin.id()));
                        player.set(PURSE, purse + " " + coin.name());
                    });
        } else {
            putDown(player, map);
        }
    }

    private static void putDown(Player player, GameMap map) {
        String purse = player.get(PURSE);
        if (!purse.isEmpty()) {
            int last = purse.lastIndexOf(' ');
            map.edit(new Edit.PutObject(coin(map.newObjectId(), purse.substring(last + 1))));
            player.set(PURSE, purse.substring(0, last));
        }
    }
}
