package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A Lua game that is written as docs/cluster.md says. */
@Tag("slow")
@Timeout(180)
class ScriptOnTwoNodesTest {
    private static final String SCRIPT = """
            local hall, crypt, shrine = terrace.map("map 0"), terrace.map("map 1"), terrace.map("map 2")
            local lever_pulled = false
            terrace.map("map 3"):add_object{ name = "well", x = 1, y = 1 }
            crypt:add_object{ name = "gate", x = 1, y = 1 }

            terrace.add_command("/pull", function() lever_pulled = true end)
            terrace.every(1, function()
              if hall:runs_here() and lever_pulled then
                lever_pulled = false
                crypt:object("gate"):remove()
              end
            end)

            terrace.add_command("/crypt", function(player) player:teleport(0, 0, 0, crypt) end)
            terrace.add_command("/knock", function() terrace.map("map 3"):set("knocked", true) end)
            terrace.add_command("/offer", function() shrine:add_object{ name = "candle", x = 1, y = 1 } end)

            local function vault() return terrace.open_instance("map 2", "vault") end
            terrace.on("open", function(instance)
              instance:objects()[1]:set("gold", 1)
              terrace.broadcast("the vault is open")
            end)
            terrace.add_command("/vault", function(player) player:teleport(0, 0, 0, vault()) end)
            local coffer = terrace.open_instance("map 2", "vault"):objects()[1]
            terrace.add_command("/rob", function() coffer:set("gold", 0) end)
            terrace.add_command("/grab", function(player) player:tell(select(2, pcall(shrine.once, shrine, "chest"))) end)
            terrace.add_command("/claim", function(player) shrine:schedule(player:name(), 0.05) end)
            terrace.on("timer", function(map, claimant) terrace.deliver(claimant, map:once("chest") and "won" or "lost") end)
            terrace.on("delivery", function(player, result) player:tell(result) end)
            terrace.on("edit_refused", function(map, reason, object_id)
              terrace.broadcast(map:name() .. " keeps object " .. object_id .. ": " .. reason)
            end)
            """;

    private final TestDatabase postgres = new TestDatabase();
    private final List<String> stoppedMaps = new CopyOnWriteArrayList<>();
    private WorldDatabase database;
    private Crowd crowd;

    @Test
    void itsChangesToOtherMapsArriveAndLastOrAreReported(@TempDir Path folder) throws IOException {
        WorldFolder world = Ring.create(folder.resolve("world"), 4);
        Files.writeString(
                Files.createDirectories(world.path().resolve("scripts")).resolve("game.lua"), SCRIPT);
        WorldDatabase.moveIn(world, postgres.address());
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"), "idle_seconds = 1");
        Supplier<Game> games = () -> Scripts.of(world.path()).and(this::noteStops);
        try (TerraceNode first = TerraceNode.start(world.path(), file, games);
                TerraceNode second = TerraceNode.start(world.path(), file, games);
                WorldDatabase opened = new WorldDatabase(world, postgres.address());
                Crowd guests = new Crowd(null)) {
            database = opened;
            crowd = guests;
            Guest host = crowd.join(first.listen("127.0.0.1", 0), "host", "");
            Guest visitor = crowd.join(second.listen("127.0.0.1", 0), "visitor", "");

            host.client.say("/offer");
            crowd.runUntil("the candle is there", () -> has("map 2", "candle"));
            pullTheLever(host, visitor);
            claimTheChest(host, visitor);
            robTheVault(host, visitor);

            host.client.say("/knock");
            crowd.runUntil("a map whose objects are as at its start has idled", () -> stoppedMaps.contains("map 3"));
            assertThat(stoppedMaps).doesNotContain("map 1", "map 2");
            assertThat(has("map 2", "candle")).isTrue();
        }
    }

    private void pullTheLever(Guest host, Guest visitor) {
        visitor.client.say("/crypt");
        crowd.runUntil("the gate is shut", () -> visitor.isOn("map 1") && has("map 1", "gate"));
        host.client.say("/pull");
        crowd.runUntil("the gate is gone", () -> !has("map 1", "gate"));
    }

    private void claimTheChest(Guest one, Guest other) {
        one.client.say("/grab");
        one.client.say("/claim");
        other.client.say("/claim");
        Supplier<List<String>> results = () -> Stream.concat(one.heard.stream(), other.heard.stream())
                .filter(List.of("won", "lost")::contains)
                .toList();
        crowd.runUntil("both have an answer", () -> results.get().size() == 2);
        assertThat(results.get()).containsExactlyInAnyOrder("won", "lost");
        assertThat(one.heard).anyMatch(line -> line.contains("which alone can answer once"));
    }

    private void robTheVault(Guest thief, Guest guard) {
        guard.client.say("/vault");
        crowd.runUntil("it is open", () -> guard.isOn("vault") && thief.heard.contains("the vault is open"));
        thief.client.say("/rob");
        crowd.runUntil(
                "the thief hears of the refusal",
                () -> thief.heard.contains(
                        "vault keeps object 1: someone else has changed object 1, and it is left as it is"));
    }

    private void noteStops(GameWorld game) {
        game.on(
                GameEvent.Stopping.class,
                stopping -> game.maps().stream().filter(GameMap::runsHere).forEach(map -> stoppedMaps.add(map.name())));
    }

    private boolean has(String map, String object) {
        return database.openToRead().map(map).objects().stream()
                .anyMatch(each -> each.name().equals(object));
    }
}
