package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An instance and a stored map whose node stops, with a Lua game. */
@Timeout(180)
class InstanceMoveTest {
    private static final String SCRIPT = """
            terrace.add_command("/dungeon", function(player)
              local dungeon = terrace.open_instance("map 1", "crypt")
              dungeon:spawn{ name = "Boss", x = 1, y = 3 }
              player:teleport(0, 0, 0, dungeon)
              dungeon:close_when_empty()
            end)
            terrace.after(0.05, function()
              local is_open, dungeon = pcall(terrace.map, "crypt")
              if is_open and dungeon:runs_here() then dungeon:add_object{ name = "altar", x = 7, y = 7 } end
            end)
            terrace.on("open", function(dungeon)
              dungeon:spawn{ name = "Host", x = 1, y = 5 }
              dungeon:add_wall{ points = { { 5, 5 }, { 9, 5 } }, width = 0.5 }
            end)
            """;
    private static final DataKey<Integer> SCORE = new DataKey<>("score", Integer.class, 0, Audience.NOBODY);
    private static final CellPos DUG = new CellPos(9, 9, 0);

    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();

    @Test
    void aPlannedMoveKeepsAllThatHasHappenedInItOnce() throws IOException {
        WorldFolder world = Ring.create(folder.resolve("world"), 2);
        Files.writeString(
                Files.createDirectories(world.path().resolve("scripts")).resolve("dungeon.lua"), SCRIPT);
        WorldDatabase.moveIn(world, postgres.address());
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"));
        Supplier<Game> games = () -> Scripts.of(world.path()).and(InstanceMoveTest::rules);
        try (TerraceNode first = TerraceNode.start(world.path(), file, games);
                TerraceNode second = TerraceNode.start(world.path(), file, games);
                WorldDatabase database = new WorldDatabase(world, postgres.address());
                Crowd crowd = new Crowd(null)) {
            Guest hero = crowd.join(first.listen("127.0.0.1", 0), "hero", "");
            Guest farmer = crowd.join(hero.lastSentTo, "farmer", "");
            farmer.client.say("/farm");
            String farm = describe(farmer, crowd);
            assertThat(farm).contains("cow", "hen", "keeper");
            hero.client.say("/dungeon");
            crowd.runUntil("it is in the instance", () -> hero.isOn("crypt"));
            hero.client.say("/play");
            crowd.runUntil(
                    "the placed NPC is there",
                    () -> hero.client.actors().all().stream()
                            .anyMatch(actor -> actor.name().equals("ghost")));
            String before = describe(hero, crowd);
            assertThat(before)
                    .contains("Boss", "Host", "pet", "rat", "keeper", "score 7", "timer true", "19 objects", "mark");

            String address = second.listen("127.0.0.1", 0);
            CompletableFuture<Void> closing = CompletableFuture.runAsync(first::close);
            crowd.runUntil("it has followed", () -> closing.isDone() && hero.isIn() && hero.lastSentTo.equals(address));

            assertThat(describe(hero, crowd)).isEqualTo(before);
            assertThat(describe(farmer, crowd)).isEqualTo(farm);
            crowd.runUntil(
                    "the state is used up", () -> database.movingMaps().find(new MapAddress("crypt", "map 1")) == null);
            hero.client.close();
            crowd.runUntil("it closes when empty", () -> !database.maps().containsKey("crypt"));
        }
    }

    private static void rules(GameWorld game) {
        game.maps().stream()
                .filter(GameMap::runsHere)
                .forEach(map -> map.spawn(NpcKind.of("keeper", "npc"), new CellPos(1, 7, 0)));
        game.addCommand("/play", UserRole.PLAYER, (player, words) -> {
            GameMap map = player.map();
            map.edit(Edit.setCell(DUG, 0, Ring.MARK));
            map.edit(new Edit.PutObject(MapObject.inCell(
                    map.newObjectId(), new CellPos(1, 1, 0), 0, null, new Role.Npc("ghost", 1, 0, 0, false))));
            map.set(SCORE, 7);
            map.schedule("collapse", 1_000_000, null);
            map.setLight(0, new AmbientLight(40, 0x8090ff), 0);
            map.npc("Boss").set(SCORE, 3);
            map.spawnSaved(NpcKind.of("pet", "npc"), new CellPos(1, 9, 0));
            map.addSpawner(new Spawner(NpcKind.of("rat", "npc"), new CellPos(0, 12, 0), 2, 0, 20));
        });
        game.addCommand("/farm", UserRole.PLAYER, (player, words) -> {
            player.map().spawn(NpcKind.of("cow", "npc"), new CellPos(1, 9, 0)).set(SCORE, 4);
            player.map().addSpawner(new Spawner(NpcKind.of("hen", "npc"), new CellPos(0, 12, 0), 2, 0, 20));
        });
        game.addCommand("/describe", UserRole.PLAYER, (player, words) -> {
            GameMap map = player.map();
            // The keeper is made anew by each start, and so has a new id.
            List<String> actors = map.actors().stream()
                    .filter(Npc.class::isInstance)
                    .map(actor -> actor.name()
                            + actor.get(SCORE)
                            + (actor.name().equals("keeper")
                                    ? ""
                                    : actor.id().toString().substring(0, 4)))
                    .sorted()
                    .toList();
            map.load(
                    DUG,
                    cell -> player.tell("%s, score %d, timer %b, %d objects, %s"
                            .formatted(
                                    actors,
                                    map.get(SCORE),
                                    map.ticksUntil("collapse").isPresent(),
                                    map.objectCount(),
                                    cell.toString().contains("mark") ? "mark" : "")));
        });
    }

    private static String describe(Guest guest, Crowd crowd) {
        guest.heard.clear();
        guest.client.say("/describe");
        crowd.runUntil("it is told", () -> !guest.heard.isEmpty());
        return guest.heard.get(0);
    }
}
