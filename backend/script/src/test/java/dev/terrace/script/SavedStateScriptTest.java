package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables, map data and saved timers, as a script uses them. */
class SavedStateScriptTest {
    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder).start();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aTableKeepsAnyValueAndRanksItsNumbers() {
        assertThat(lab.save("a.lua", """
                local t = terrace.table("things")
                local function show(value) terrace.broadcast(tostring(value)) end
                t:get("a", show)
                t:add("a", 2) t:add("a", 3) t:get("a", show)
                t:add("b", 0.5) t:set(7, -1) t:set("c", 9) t:set("c", nil)
                t:set("big", math.maxinteger) t:add("big", 1)
                t:set("no", false) t:add("no", 1) t:get("no", show)
                t:set("bag", { items = { "axe" } }) t:get("bag", function(bag) show(bag.items[1]) end)
                t:top(10, function(rows) for _, row in ipairs(rows) do show(row.key .. "=" .. row.value) end end)
                terrace.table("empty"):top(1, function(rows) show(#rows) end)
                """))
                .containsExactly("nil", "5", "false", "axe", "big=9.2233720368548e+18", "a=5", "b=0.5", "7=-1", "0");
    }

    @Test
    void theCallbackOfAScriptThatHasEndedIsDropped() {
        assertThat(lab.save(
                        "a.lua", "terrace.table('t'):get('k', function() terrace.broadcast('late') end) error('no')"))
                .containsExactly("scripts/a.lua:1: no (the script is stopped)");
    }

    @Test
    void aTimerIsReplacedByNameCancelledAndWaitsForAHandlerAcrossARestart() {
        lab.save("a.lua", """
                local map = terrace.map()
                if not map:get("begun") then
                  map:set("begun", { by = "a" })
                  map:schedule("bell", 0.1, "first") map:schedule("bell", 0.2, "second")
                  map:schedule("gong", 0.1) map:schedule("never", 0.1) map:unschedule("never") map:schedule("far", 1000)
                end
                """);
        lab.world.restart();
        lab.join();

        assertThat(lab.save("b.lua", """
                terrace.on("timer", function(map, name, value) terrace.broadcast(name .. " " .. tostring(value)) end)
                local map = terrace.map()
                terrace.broadcast(map:get("begun").by .. map:scheduled("far") // 100 .. tostring(map:scheduled("never")))
                """)).containsExactly("a9.0nil", "gong nil", "bell second");
        lab.world.restart();
        lab.join();
        assertThat(lab.awaitReload()).isEmpty();
    }

    @Test
    void badArgumentsAreNamed() {
        assertThat(lab.save("a.lua", """
                local t, map = terrace.table("t"), terrace.map()
                for _, call in ipairs{
                  { terrace.table, "" }, { t.add, t, "k", "1" }, { t.set, t, "a\\0", 1 }, { t.top, t, 0, print }, { t.get, t, "k" },
                  { terrace.deliver, "no/name", 1 }, { terrace.deliver, "ann" }, { map.schedule, map, "t", -1 },
                  { map.set, map, "k", 1, "everyone" },
                } do terrace.broadcast((select(2, pcall(table.unpack(call))):gsub("^.-%d: ", ""))) end
                """))
                .zipSatisfy(
                        List.of(
                                "the length of a table's name",
                                "must be a number",
                                "no zero byte",
                                "the number of rows",
                                "must be a function",
                                "a name has 1 to 32",
                                "argument 2 is nil",
                                "seconds",
                                "takes no audience"),
                        (error, part) -> assertThat(error).contains(part));
    }
}
