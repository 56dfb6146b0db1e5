package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovementScriptTest {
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
    void aScriptMovesItsUnitsAndReadsHowTheyMove() {
        lab.save("units.lua", """
                local map, ann, units, arrived = terrace.map(), terrace.player("ann"), {}, 0
                map:add_spawner{ name = "Unit", x = 3, y = 8, count = 9, range = 0, on_spawn = function(npc)
                  npc:set_speed(10)
                  units[#units + 1] = npc
                  if #units == 9 then map:move_group(units, 12.5, 8.5) end
                end }
                terrace.on("arrive", function(npc, there)
                  arrived = arrived + (there and 1 or 0)
                  if arrived < 9 then return end
                  ann:tell("all there at speed " .. npc:speed())
                  npc:follow(ann, { across_levels = true })
                  ann:push(2, 0)
                  ann:face(0, 1)
                  terrace.after(3, function()
                    ann:tell(table.concat({ ann:centre() }, " ") .. ", " .. table.concat({ ann:facing() }, " "))
                    ann:tell(tostring(npc:sees(ann) and npc:is_walking() and npc:velocity() == 0))
                  end)
                end)
                """);
        lab.world.tick(160);

        assertThat(lab.ann.notices()).containsExactly("all there at speed 10.0", "3.5 1.5 0, -1 0", "true");
    }

    @Test
    void aMonsterFollowsAPlayerWhoWasSentToItsMapInTheSameTick() {
        lab.save("dungeon.lua", """
                local ann, dungeon = terrace.player("ann"), terrace.open_instance(terrace.map())
                local rat = dungeon:spawn{ name = "Rat", x = 9, y = 5 }
                ann:teleport(5, 5, 0, dungeon)
                rat:follow(ann)
                terrace.on("arrive", function() ann:tell("gave up") end)
                terrace.after(2, function() ann:tell(table.concat({ rat:position() }, " ")) end)
                """);
        lab.world.tick(40);

        assertThat(lab.ann.notices()).containsExactly("6 5 0");
    }

    @Test
    void badArgumentsAreNamed() {
        List<String> told = lab.save("bad.lua", """
                local map, ann = terrace.map(), terrace.player("ann")
                local npc = map:spawn{ name = "Rat", x = 5, y = 5 }
                local function try(...) ann:tell((select(2, pcall(...)))) end
                try(npc.set_speed, npc, 0)
                try(npc.set_terrains, npc, { "lava" })
                try(npc.push, npc, 17, 0)
                try(npc.follow, npc, npc)
                try(npc.follow, npc, ann, 65)
                try(npc.follow, npc, ann, 1, { levels = true })
                try(map.move_group, map, { npc, ann }, 1, 1)
                """);

        assertThat(String.join("\n", told))
                .containsSubsequence(
                        "from 0.05 to 60; the status paralyzed",
                        "one of cloud, fire, land, water",
                        "at most 16 cells",
                        "cannot follow itself",
                        "from 0 to 64",
                        "levels is not one of its fields",
                        "must be an NPC");
    }
}
