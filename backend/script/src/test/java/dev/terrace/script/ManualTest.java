package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/lua.md, and the functions that they leave out. */
class ManualTest {
    private String manual;
    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) throws IOException {
        manual = Files.readString(Path.of("../../docs/lua.md"));
        lab = new Lab(folder);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void everyExampleRuns() {
        List<String> examples = examples().toList();
        examples.forEach(code -> lab.write(fileOf(code, examples.indexOf(code)), code));
        lab.start().world.tick(20);

        assertThat(lab.ann.notices()).containsExactly("Welcome, ann. You have wings for a minute.");
        assertThat(lab.world.server().world().player("ann").canFly()).isTrue();
    }

    @Test
    void aScriptTurnsBodyCollisionOff() {
        lab.write("ghosts.lua", "terrace.map():set_body_collision(false)");
        lab.start().world.settle();

        assertThat(lab.world.server().world().startMap().definition().actorsOverlap())
                .isTrue();
    }

    @Test
    void twoScriptsShareTheHealthThatOneOfThemHeals() {
        examples().filter(code -> code.contains("start_healing")).forEach(code -> lab.write(fileOf(code, 0), code));
        lab.write("trap.lua", """
                local health = require("health")
                terrace.on("join", function(player)
                  health.change(player, -50)
                  terrace.after(3, function() player:tell(health.of(player)) end)
                end)
                """).start().world.tick(70);

        assertThat(lab.ann.notices()).containsExactly("53");
    }

    @Test
    void theCountdownCounts() {
        start("/countdown").ann.client().say("/countdown 2");
        lab.world.tick(120);

        assertThat(lab.ann.notices()).containsExactly("2", "1", "Go!");
    }

    @Test
    void theLockedDoorNeedsAKey() {
        start("It is locked.")
                .ann
                .client()
                .commands()
                .act(ActionType.USE, lab.map().object("door"));
        lab.world.settle();
        assertThat(lab.map().object("door").role()).isEqualTo(new Role.Door(false, null));

        lab.save("key.lua", "terrace.player('ann'):set('key', true)");
        lab.ann.client().commands().act(ActionType.USE, lab.map().object("door"));
        lab.world.settle();
        assertThat(lab.map().object("door").role()).isEqualTo(new Role.Door(true, null));
    }

    @Test
    void theGuardAnswersAndWalks() {
        start("Follow me.").walkTo(5, 1);
        RemoteActor guard = lab.ann.client().actors().named("Guard");
        lab.ann.client().commands().act(ActionType.TALK, guard);

        lab.world.tickUntil(() -> guard.y() == 8);
        assertThat(lab.ann.notices()).containsExactly("Follow me.");
    }

    @Test
    void thePlateOpensTheGateForAWhile() {
        start("gate:move_to").walkTo(5, 1);
        lab.walkTo(7, 1);
        lab.ann.client().commands().step(Direction.E, StopRule.NONE);
        lab.world.tick(120);
        assertThat(lab.ann.self().x()).isEqualTo(8);

        int back = lab.ann.client().commands().step(Direction.W, StopRule.NONE);
        lab.world.settle();
        assertThat(lab.ann.outcomeOf(back)).isEqualTo("blocked");
    }

    @Test
    void theDiaryLastsThroughARestart() {
        start("diary").world.restart();
        lab.join();

        assertThat(lab.ann.client().player().get(HudKeys.STATS)).isEqualTo("Visit 2");
    }

    @Test
    void anActorThatLeavesItsLevelIsKnownByItsId() {
        lab.write("cat.lua", """
                local cat = terrace.map():spawn{ name = "Cat", sprite = "villager", x = 3, y = 1 }
                local id = cat:id()
                terrace.on("enter", function(actor) if actor:id() == id then actor:remove() end end)
                terrace.on("exit", function(actor, z) terrace.broadcast(actor:name() .. " left level " .. z) end)
                """).start();
        lab.world.tick(20);

        assertThat(lab.ann.notices()).containsExactly("Cat left level 0");
    }

    @Test
    void eventsCarryTheirArguments() {
        lab.write("log.lua", """
                terrace.map():add_object{ name = "mat", x = 2, y = 1, role = "trigger" }
                for event in ("join enter move trigger before_move before_chat"):gmatch("%S+") do
                  terrace.on(event, function(...)
                    local words = { event, ... }
                    for i, word in ipairs(words) do words[i] = type(word) == "table" and word:name() or tostring(word) end
                    terrace.player("ann"):tell(table.concat(words, " "))
                  end)
                end
                """).start().walkTo(2, 1);
        lab.ann.client().say("hello");
        lab.world.settle();

        assertThat(lab.ann.notices())
                .containsExactly(
                        "join ann",
                        "enter ann 0",
                        "before_move ann 2 1 0",
                        "trigger ann mat true false",
                        "move ann 1 1 0",
                        "before_chat ann hello",
                        "ann: hello");
    }

    @Test
    void whatIsSetCanBeReadBack() {
        List<String> told = lab.start().save("set.lua", """
                local map, ann = terrace.map("main"), terrace.player("ann")
                local door, cat = map:object("door"), map:spawn{ name = "Cat", x = 5, y = 5 }
                local wall = map:add_wall{ kind = "rock", points = { { 9, 9 }, { 12, 9 }, { 12, 11 } } }
                ann:set_team("Red") ann:set_sprite("bird") ann:set_status("lantern", true) ann:teleport(3, 4, 0, map)
                ann:set_hint("Go", 1, 2, 0) ann:grant_flight("a") ann:revoke_flight("a")
                door:set_open(true) door:set("locked", nil) wall:set_points{ { 9.5, 9 }, { 13, 9 }, { 13, 14 } }
                cat:teleport(6, 5, 0, map) cat:remove()
                terrace.after(0.1, function()
                  assert(ann:team() == "Red" and ann:sprite() == "bird" and ann:has_status("lantern") and not ann:can_fly())
                  assert(door:is_open() and door:get("locked") == nil and door:get("self") == door and ann:map() == map)
                  assert(not cat:exists() and #map:actors() == 1 and map:objects("rock")[1] == wall)
                  ann:tell(table.concat({ ann:position() }, " ") .. ", " .. table.concat({ wall:position() }, " ") .. ", "
                    .. table.concat({ wall:cells() }, " "))
                  wall:remove()
                  assert(not wall:exists())
                end)
                """);

        assertThat(told).containsExactly("3 4 0, 9.5 9 0, 9 9 0 4 5");
        assertThat(lab.ann.client().player().get(HudKeys.HINT)).isEqualTo(Hint.of("Go", new CellPos(1, 2, 0)));
    }

    /** An example may name its file in its first line. */
    private static String fileOf(String example, int number) {
        Matcher named = Pattern.compile("\\s*-- scripts/(\\S+)").matcher(example);
        return named.lookingAt() ? named.group(1) : number + ".lua";
    }

    private Lab start(String partOfExample) {
        return lab.write(
                        "example.lua",
                        examples()
                                .filter(code -> code.contains(partOfExample))
                                .findFirst()
                                .orElseThrow())
                .start();
    }

    private Stream<String> examples() {
        return Pattern.compile("```lua(.*?)```", Pattern.DOTALL)
                .matcher(manual)
                .results()
                .map(match -> match.group(1));
    }
}
