package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script stores comes back the same, and is saved whole. */
class StoredDataTest {
    /** The same seed gives the same values in every run of the script. */
    private static final String RANDOM_VALUES = """
            math.randomseed(%d)
            local numbers = { 0, 0.0, -0.0, 1, 1.0, 0.1, 2^53, (1 << 53) + 1, 2^63, 1e308, 5e-324,
              math.maxinteger, math.mininteger }
            local texts = { "", "\\0", "\\xff", "\\xed\\xa0\\x80", "\\xed\\xb2\\x80", "\\xc0\\x80", "\\xf0\\x9f", "\\u{1F600}",
              "\\u{FFFD}", "is", "1", '"\\\\' }
            local function text()
              local parts = {}
              for i = 1, math.random(3) do
                parts[i] = math.random(2) == 1 and texts[math.random(#texts)] or string.pack("j", math.random(0))
              end
              return table.concat(parts)
            end
            local function value(depth)
              local kind = math.random(depth < 4 and 6 or 4)
              if kind == 1 then return numbers[math.random(#numbers)] end
              if kind == 2 then return math.random(2) == 1 and math.random(0) or math.random() end
              if kind == 3 then return text() end
              if kind == 4 then return math.random(2) == 1 end
              local parts = {}
              for i = 1, math.random(0, 4) do parts[kind == 5 and i or text()] = value(depth + 1) end
              return parts
            end
            local function same(a, b)
              if type(a) ~= "table" or type(b) ~= "table" then
                return ("%%q"):format(a) == ("%%q"):format(b)
              end
              for key, part in pairs(a) do if not same(part, b[key]) then return false end end
              for key in pairs(b) do if a[key] == nil then return false end end
              return true
            end
            local values = { long = { [("k"):rep(50001)] = 1 }, numbers = numbers, texts = texts }
            for i = 1, 60 do values[i .. text()] = value(1) end

            terrace.on("join", function(player)
              local first, wrong = not player:get("seen"), 0
              player:set("seen", true)
              for _, holder in ipairs { player, player:map():object("door") } do
                for key, expected in pairs(values) do
                  if first then holder:set(key, expected, #key %% 2 == 0 and "owner" or "nobody") end
                  if not same(expected, holder:get(key)) then wrong = wrong + 1 end
                end
              end
              player:tell((first and "stored, " or "loaded, ") .. wrong .. " wrong")
            end)
            """;

    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void close() {
        lab.close();
    }

    @Test
    void randomValuesAndKeysSurviveARestartAndABuildersEdit() {
        lab.write("data.lua", RANDOM_VALUES.formatted(Integer.getInteger("terrace.seed", 1)))
                .start();
        assertThat(lab.ann.notices()).containsExactly("stored, 0 wrong");

        // An editor sends the whole object back, as it was sent to it.
        lab.ann.client().camera().lookAt(0, 0, 0, ChunkPos.SIDE_CELLS);
        lab.world.settle();
        MapObject seen = lab.ann.client().map().objects().all().get(0);
        UUID id = UUID.randomUUID();
        lab.ann.client().edit(id, new Edit.SwapObject(1, seen, seen.withKind("oak")));
        lab.world.settle();
        assertThat(lab.ann.outcomeOf(id)).isEqualTo("ok");

        lab.world.restart();
        lab.join();
        assertThat(lab.ann.notices()).containsExactly("loaded, 0 wrong");
    }

    @Test
    void whatCannotBeStoredIsRefusedWithItsCause() {
        lab.write("data.lua", """
                terrace.on("join", function(player)
                  for _, value in ipairs { 0 / 0, math.huge, { 1, a = 2 }, { 1, nil, 3 }, { [1.5] = 1 }, print } do
                    player:tell(select(2, pcall(player.set, player, "key", value)):match("must be .*"))
                  end
                  player:tell(select(2, pcall(player.set_team, player, "\\xff")):match("must be .*"))
                  player:tell(tostring(player:get("key")))
                end)
                """).start();
        String list = "must be a list with no gaps and no names";
        assertThat(lab.ann.notices())
                .containsExactly(
                        "must be a finite number",
                        "must be a finite number",
                        list,
                        list,
                        list,
                        "must be a string, a number, a boolean or a table of those",
                        "must be text in UTF-8",
                        "nil");
    }

    @Test
    void aPickUpOnAFullDiskIsWholeAndNoFaultOfTheScript() {
        lab.write("coins.lua", """
                terrace.add_command("/take", function(player)
                  player:set("coins", (player:get("coins") or 0) + 1)
                  player:map():object("door"):remove()
                  player:map():set_tile(5, 5, 0, "floors", "sand")
                  player:tell("taken")
                end)
                terrace.on("join", function(player) player:tell("coins: " .. (player:get("coins") or 0)) end)
                """);
        StoreFaults faults = new StoreFaults();
        lab.world = new SteppedWorld(new WorldFolder(lab.folder), Scripts.of(lab.folder), faults::wrap);
        faults.fillDisk();
        lab.join();
        lab.world.tickUntil(() -> lab.world.server().load().savingFailure() != null);

        lab.ann.client().say("/take");
        lab.world.tick(5);
        assertThat(lab.ann.notices()).last().isEqualTo("taken");

        faults.mend();
        lab.world.tickUntil(() -> lab.world.server().load().savingFailure() == null);
        lab.world.crash();
        lab.join();
        assertThat(lab.ann.notices()).containsExactly("coins: 1");
        assertThat(lab.map().objects()).isEmpty();
    }
}
