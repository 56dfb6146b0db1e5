package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script opens instances, uses them at once, and hears when they close. */
class InstanceScriptTest {
    private Lab lab;

    @BeforeEach
    void start(@TempDir Path folder) {
        lab = new Lab(folder).start();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void theGuidesDungeonIsNewEachTimeAndClosesWhenItIsLeft() throws IOException {
        lab.save("dungeon.lua", example("dungeon.lua"));
        GameMap first = mapAfter("/dungeon");
        GameMap second = mapAfter("/dungeon");
        assertThat(second.template()).isEqualTo("main");
        assertThat(lab.ann.client().actors().named("Rat")).isNotNull();

        lab.world.tick(29 * GameWorld.TICKS_PER_SECOND);
        assertThat(game().maps()).containsExactly(lab.map(), first, second);
        lab.world.tick(2 * GameWorld.TICKS_PER_SECOND);
        assertThat(game().maps()).containsExactly(lab.map(), second);
    }

    @Test
    void theGuidesPartyHasOneLairWithOneBoss() throws IOException {
        lab.save("party.lua", example("party.lua"));
        GameMap lair = mapAfter("/party");

        assertThat(mapAfter("/party")).isEqualTo(lair);
        assertThat(lair.actors())
                .filteredOn(actor -> actor.name().equals("Boss"))
                .hasSize(1);
    }

    @Test
    void theGuidesMatchHasAFreshIslandWithItsWallAndNpcs() throws IOException {
        lab.save("match.lua", example("match.lua"));
        GameMap first = mapAfter("/match");
        Property firstSeed = first.object("city").properties().get("seed");
        GameMap island = mapAfter("/match");
        lab.world.tick(10);

        assertThat(first.exists()).isFalse();
        assertThat(island.template()).isNull();
        assertThat(island.object("city").properties().get("seed")).isNotEqualTo(firstSeed);
        assertThat(island.object("city")
                        .placement()
                        .cells()
                        .contains(lab.ann.self().x(), lab.ann.self().y()))
                .isTrue();
        assertThat(island.objects())
                .filteredOn(object -> object.role() instanceof Role.Wall)
                .hasSize(1);
        assertThat(island.actors())
                .filteredOn(Npc.class::isInstance)
                .extracting(Actor::position)
                .containsExactlyInAnyOrderElementsOf(island.objects().stream()
                        .filter(object -> object.kind().equals("ore"))
                        .map(site -> site.placement().cells())
                        .map(cells -> new CellPos(cells.minX(), cells.minY(), 0))
                        .toList())
                .hasSize(4);
        try (WorldStore store = new WorldFolder(lab.folder).openToRead()) {
            assertThat(store.mapNames()).containsExactly("main");
            assertThat(island.definition().tiles().types().stream()
                            .flatMap(type -> type.images().stream())
                            .distinct())
                    .isNotEmpty()
                    .allMatch(image -> store.asset(image).length > 0);
        }
    }

    @Test
    void aClosedInstanceIsNotTheNextOfItsName() {
        assertThat(lab.save("party.lua", """
                local ann, first = terrace.player("ann"), terrace.open_instance("main", "party")
                local door = first:object("door")
                assert(terrace.open_instance("main", "party") == first and terrace.find_map("party") == first)
                terrace.on("open", function(instance) ann:tell("open " .. tostring(instance == first)) end)
                terrace.on("close", function(instance) ann:tell("close " .. instance:template() .. " " .. tostring(instance == first)) end)
                ann:teleport(3, 3, 0, first)
                terrace.after(0.2, coroutine.wrap(function()
                  first:close()
                  assert(ann:map() == terrace.map() and not terrace.find_map("party"))
                  local second = terrace.open_instance("main", "party")
                  first:close()
                  assert(second:exists() and second ~= first and not first:exists() and not door:exists())
                  ann:tell(select(2, pcall(first.spawn, first, { name = "Rat", x = 1, y = 1 })):match("map:.*"))
                end))
                """))
                .containsExactly("open true", "map:spawn: instance party has closed", "close main true", "open false");
    }

    @Test
    void aCopyHasTheScriptsLatestTilesAndKeepsTheTemplatesWallThroughAReload() {
        lab.save("copy.lua", """
                local map = terrace.map()
                map:add_wall{ name = "gate", points = { { 9, 1 }, { 9, 4 } }, width = 1 }
                map:set_tile(2, 2, 0, "floors", "sand")
                local copy = terrace.open_instance(map, "copy")
                copy:add_object{ name = "lost", x = 3, y = 3 }
                copy:add_object{ name = "kept", x = 3, y = 3, saved = true }
                terrace.player("ann"):teleport(1, 1, 0, copy)
                """);

        assertThat(lab.save("copy.lua", "terrace.broadcast(terrace.map('copy'):cell(2, 2, 0).tiles.floors)"))
                .containsExactly("sand");
        assertThat(game().map("copy").objects()).extracting(MapObject::name).containsExactly("door", "gate", "kept");
    }

    @Test
    void whatWasOnClosedInstancesCountsAgainstNoLimit() {
        assertThat(lab.save("many.lua", """
                for _ = 1, 160 do
                  local copy = terrace.open_instance("main")
                  copy:add_spawner{ name = "Rat", x = 500, y = 500, count = 64 }
                  copy:close()
                end
                """)).isEmpty();
    }

    @Test
    void anInstanceThatNoScriptKnowsAnyMoreClosesOnceNobodyHasCome() {
        lab.save("lost.lua", "terrace.open_instance('main')");
        lab.save("lost.lua", "");
        assertThat(game().maps()).hasSize(2);

        lab.world.tick(ServerLimits.UNVISITED_INSTANCE_SECONDS * GameWorld.TICKS_PER_SECOND + 10);

        assertThat(game().maps()).hasSize(1);
    }

    @Test
    void aGeneratorThatFailsOpensNothingAndSaysWhy() {
        List<Object> answers = new ArrayList<>();
        game().generateInstance(
                        "cave",
                        () -> {
                            throw new TerraceException("no room for the stairs");
                        },
                        answers::add,
                        answers::add);
        lab.world.settle();

        assertThat(answers).containsExactly("no room for the stairs");
        assertThat(game().maps()).hasSize(1);
    }

    @Test
    void badArgumentsAreRefusedAtOnceWithTheirCause() {
        assertThat(lab.save("bad.lua", """
                local function try(...) terrace.broadcast(select(2, pcall(...)):match("lua:%d+: [%w_.:]+ (.*)")) end
                try(terrace.open_instance, "main", "main")
                try(terrace.open_instance, terrace.open_instance("main", "copy"))
                try(terrace.open_instance, 5)
                try(terrace.map().close, terrace.map())
                try(terrace.open_island, { size = "5000x10" }, print)
                try(terrace.open_island, { size = { 1, 2, 3 } }, print)
                try(terrace.open_island, { size = { width = 64, height = 24 }, city = 10, length = 63 }, print)
                """))
                .zipSatisfy(
                        List.of(
                                "already has a map named main",
                                "map copy is an instance",
                                "must be a map or its name",
                                "map main is not an instance",
                                "is 5000",
                                "must be a width and a height",
                                "use a length from 14 to 62"),
                        (told, cause) -> assertThat(told).contains(cause));
    }

    private GameMap mapAfter(String command) {
        lab.ann.client().say(command);
        lab.world.settle();
        return game().player("ann").map();
    }

    private static String example(String file) throws IOException {
        return Stream.of(Files.readString(Path.of("../../docs/instances.md")).split("```(lua)?"))
                .filter(block -> block.contains("-- scripts/" + file))
                .findFirst()
                .orElseThrow();
    }

    private GameWorld game() {
        return lab.world.server().world();
    }
}
