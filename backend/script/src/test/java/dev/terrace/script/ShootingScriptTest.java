package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.control.PlayerActions;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example of docs/shooting.md, and the Lua functions that it leaves out. */
class ShootingScriptTest {
    private static final ActionType SHOOT = new ActionType("shoot");

    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void theBowOfTheManualWounds() throws IOException {
        String manual = Files.readString(Path.of("../../docs/shooting.md"));
        lab.write("bow.lua", manual.split("```(lua)?", -1)[1]).start();
        Npc deer = lab.map().spawn(NpcKind.of("deer", "deer"), new CellPos(9, 1, 0));
        PlayerActions actions = lab.ann.client().actions();

        actions.aim(actions.find(SHOOT), Point.centreOf(500, 1), 0);
        lab.world.tick(20);

        assertThat(lab.ann.notices()).isEmpty();
        assertThat(deer.get(new DataKey<>("health", Integer.class, 0, Audience.NOBODY)))
                .isEqualTo(90);
    }

    @Test
    void aReloadChangesTheActionsThatAClientHas() {
        lab.write("a.lua", "terrace.add_action{ name = 'shoot', label = 'Shoot', key = 'Mouse2', aimed = true }")
                .start();
        PlayerActions actions = lab.ann.client().actions();
        assertThat(actions.all()).extracting(ActionDefinition::key).containsExactly(ActionDefinition.MOUSE_RIGHT);

        lab.save("a.lua", """
                terrace.add_action{ name = "wave", label = "Wave", cooldown = 2 }
                terrace.on("action", function(player, action, subject) player:tell(action .. tostring(subject)) end)
                """);
        assertThat(actions.all())
                .containsExactly(
                        ActionDefinition.of(new ActionType("wave"), "Wave").withCooldownTicks(40));
        actions.use(actions.all().get(0));
        lab.world.settle();
        assertThat(lab.ann.notices()).containsExactly("wavenil");

        lab.save("a.lua", "");
        assertThat(actions.all()).isEmpty();
    }

    @Test
    void aRayAndAHitNameWhatTheyStrike() {
        List<String> told = lab.write(
                        "wall.lua",
                        "terrace.map():add_wall{ name = 'fence', points = { { 6, 0 }, { 6, 4 } }, width = 0.5 }")
                .start()
                .save("rays.lua", """
                local map, ann = terrace.map(), terrace.player("ann")
                local function tell(hit)
                  ann:tell(hit and string.format("%.2f %s", hit.x, hit.subject and hit.subject:name()) or "clear")
                end
                tell(map:raycast(1.5, 1.5, 4, 1.5, 0))
                tell(map:raycast(1.5, 1.5, 9, 1.5, 0))
                tell(map:raycast(4, 1.5, -5, 1.5, 0))
                tell(map:raycast(4, 1.5, -5, 1.5, 0, { ignore = ann }))
                tell(map:raycast(4, 1.5, 0.5, 1.5, 0, { actors = false }))
                tell(map:raycast(4, 2.5, -5, 2.5, 0))
                local stone = map:launch{ x = 3.0, y = 8, z = 0, to_x = 4.0, to_y = 8, speed = 100, range = 5 }
                terrace.on("hit", function(projectile, subject, x, y, z)
                  ann:tell(table.concat({ tostring(projectile == stone), tostring(subject), x, y, z }, " "))
                end)
                """);

        assertThat(told)
                .containsExactly(
                        "clear", "5.75 fence", "1.88 ann", "0.00 nil", "clear", "1.00 door", "true nil 8.0 8.0 0");
    }

    @Test
    void aShooterThatWasJustSpawnedIsPassedAndTwoIntegersAreTheMiddleOfACell() {
        List<String> told = lab.start().save("turret.lua", """
                local map, ann = terrace.map(), terrace.player("ann")
                local x, y, z = ann:position()
                ann:tell(map:raycast(9, y, x, y, z).subject:name())
                local turret = map:spawn{ name = "turret", x = 3, y = y }
                map:launch{ x = 3, y = y, z = z, to_x = x, to_y = y, speed = 1, owner = turret }
                terrace.on("hit", function(_, subject, _, hit_y) ann:tell(subject:name() .. " " .. hit_y) end)
                """);
        assertThat(told).containsExactly("ann");

        lab.world.tick(40);

        assertThat(lab.ann.notices()).containsExactly("ann", "ann 1.5");
    }

    @Test
    void badArgumentsAndTheLimitAreNamed() {
        List<String> told = lab.start().save("bad.lua", """
                local map = terrace.map()
                local function try(...) terrace.broadcast(select(2, pcall(...))) end
                local function shot(field, value)
                  local fields = { x = 1, y = 8, z = 0, to_x = 2, to_y = 8, speed = 1 }
                  fields[field] = value
                  return fields
                end
                try(map.launch, map, shot("speed", 0))
                try(map.launch, map, shot("to_z", 3))
                try(map.launch, map, shot("owner", map))
                try(map.raycast, map, 0, 0, 2000, 0, 0)
                try(terrace.add_action, { name = "use", label = "Use", aimed = true })
                try(function() for _ = 0, 4096 do map:launch(shot("range", 0)) end end)
                """);

        assertThat(told)
                .zipSatisfy(
                        List.of(
                                "the speed is 0.0, but must be at least 0.1",
                                "map main has no level 3",
                                "must be a player or an NPC",
                                "the ray's length in cells is 2000.0",
                                "use is a built-in action",
                                "the number of projectiles on the map is 4097"),
                        (error, part) -> assertThat(error).contains(part));
    }
}
