package dev.terrace.examples;

import dev.terrace.generate.IslandOptions;
import dev.terrace.generate.Islands;
import dev.terrace.script.Scripts;
import dev.terrace.server.TerraceServer;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The code of docs/api.md. */
public final class ApiSamples {
    public record Purse(int coins, List<String> keys) {}

    static final DataKey<Purse> PURSE = new DataKey<>("purse", Purse.class, new Purse(0, List.of()), Audience.OWNER);

    static final Channel<String> EMOTE = new Channel<>("emote", String.class);

    static final ActionType SHOOT = new ActionType("shoot");

    public record Wallet(int gold, Map<String, Integer> gems, Optional<String> bank) {}

    static final DataKey<Wallet> WALLET = new DataKey<>(
                    "wallet", Wallet.class, new Wallet(0, Map.of("ruby", 1), Optional.empty()), Audience.OWNER)
            .withMigration(old -> old instanceof Property.Whole ? new Property.Group("", Map.of("coins", old)) : old)
            .withMigration(old -> old instanceof Property.Group group ? group.renamed("coins", "gold") : old);

    private ApiSamples() {}

    static int serve(Path folder) {
        Game rules = world ->
                world.on(GameEvent.Joined.class, joined -> joined.player().tell("Welcome."));
        try (TerraceServer server = TerraceServer.start(folder, rules.and(Scripts.of(folder)))) {
            System.out.println(server.listen("127.0.0.1", 0));
            return server.call(world -> world.players().size()).join();
        }
    }

    static void events(GameWorld world) {
        Registration curfew = world.on(GameEvent.Moving.class, moving -> {
            if (moving.towards().z() > 0) {
                moving.veto().cancel("The sky is closed for a minute.");
            }
        });
        world.after(60 * GameWorld.TICKS_PER_SECOND, curfew::cancel);
    }

    static void edits(GameMap map) {
        map.edit(Edit.setCell(new CellPos(3, 4, 0), 0, TileStack.of("sand")));

        Shape spine = new Shape.Outline(List.of(Point.ZERO, Point.cornerOf(6, 0)), false);
        Placement place = new Placement(0, 0, Point.centreOf(2, 8), spine, 0);
        Role wall = new Role.Wall(16, false);
        map.edit(new Edit.PutObject(new MapObject(map.newObjectId(), "dyke", "", place, null, true, wall, Map.of())));
    }

    static void npcs(GameMap map) {
        Npc guard = map.spawn(NpcKind.of("Guard", "villager"), new CellPos(2, 2, 0));
        guard.walkTo(9, 2);
        map.addSpawner(new Spawner(NpcKind.of("Gull", "bird").flying(), new CellPos(5, 5, 0), 3, 8, 200));
        if (map.once("dragon")) {
            map.spawnSaved(NpcKind.of("Dragon", "bird"), new CellPos(7, 7, 0)).setStatusFor(Status.PARALYZED, 1200);
        }
    }

    static void data(GameWorld world) {
        world.on(GameEvent.Joined.class, joined -> {
            Purse purse = joined.player().get(PURSE);
            joined.player().set(PURSE, new Purse(purse.coins() + 1, purse.keys()));
        });
        world.onMessage(EMOTE, (sender, emote) -> {
            world.players().forEach(player -> player.send(EMOTE, sender.name() + " " + emote));
        });
    }

    static void rules(GameWorld world) {
        world.addSightRule("Spies are seen only by their team.", (observer, other) -> {
            return !other.appearance().equals("spy") || other.team().equals(observer.team());
        });
        world.addVerticalRule(
                SHOOT, (player, subject) -> subject.z() < player.position().z());
    }

    static void island(GameWorld world, Player player, long seed) {
        IslandOptions options = IslandOptions.of(seed).withSize(96, 64).withCity(12, 12);
        world.generateInstance(
                "match",
                Islands.generator(options),
                island -> player.teleport(island, island.definition().spawn()),
                player::tell);
    }

    static void instances(GameWorld world) {
        world.addCommand("/dungeon", UserRole.PLAYER, (player, words) -> {
            GameMap copy = world.openInstance(world.startMap());
            player.teleport(copy, copy.definition().spawn());
            world.dropInstanceWhenEmpty(copy, 30 * GameWorld.TICKS_PER_SECOND);
        });
    }
}
