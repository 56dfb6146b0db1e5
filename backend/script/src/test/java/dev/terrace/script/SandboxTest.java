package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxTest {
    private static Lab lab;

    @BeforeAll
    static void start(@TempDir Path folder) {
        lab = new Lab(folder)
                .write("other.lua", "terrace.add_command('/ping', function(p) p:tell('pong') end)")
                .start();
    }

    @AfterAll
    static void stop() {
        lab.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            error('oops')                                                                   | oops
            error('oops', 0)                                                                | oops
            error({})                                                                       | an error that is a table
            local function f() return 1 + f() end f()                                       | endless recursion
            while true do end                                                               | endless loop
            while true do pcall(function() while true do end end) end                       | endless loop
            coroutine.wrap(function() while true do end end)()                              | endless loop
            while true do coroutine.resume(coroutine.create(function() while true do end end)) end | endless loop
            coroutine.wrap(function() local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end end)() | endless loop
            table.sort({1, 2, 3}, function() while true do end end)                         | endless loop
            while true do terrace.time() end                                                | endless loop
            local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(100):rep(1000) end               | 64 MiB
            local s = 'x' while true do s = s .. s end                                      | 64 MiB
            pcall(coroutine.wrap(function() local s = 'x' while true do s = s .. s end end)) | 64 MiB
            pcall(string.rep, 'x', 1e12)                                                    | 64 MiB
            local s, t = ('x'):rep(1e6), {} for i = 1, 1e4 do t[i] = s end table.concat(t)  | 64 MiB
            setmetatable({}, {__gc = print})                                                | __gc is not available
            while true do terrace.after(9, print) end                                       | timers and commands is 10001
            local t = {} t[1] = t terrace.player('ann'):set('k', t)                         | the depth of tables
            terrace.on('jion', print)                                                       | 'jion', but must be one of action, aim, arrive
            terrace.player('ann').tell('hello')                                             | player:tell: call it with a colon
            terrace.player('ann'):teleport(0.5, 1, 0)                                       | argument 1 is 0.5, but must be a whole number
            terrace.after(0/0, print)                                                       | must be a finite number
            terrace.map():add_wall{points = {{0, 0}, {1, 1}}, widht = 1}                    | widht is not one of its fields
            terrace.map():add_wall{points = {0, 0, 1, 1}, width = 1}                        | points[1] is 0, but must be a pair
            terrace.map():set_tile(1, 1, 0, 'floors', 'lawn')                               | no tile type named lawn
            terrace.after(0, function() while true do end end)                              | endless loop
            """)
    void aFailedStartOrAPassedLimitStopsThatScriptAloneAndNamesItsLine(String code, String cause) {
        List<String> told = lab.save("bad.lua", "terrace.add_command('/bad', print)\n" + code);

        assertThat(told)
                .singleElement()
                .asString()
                .startsWith("scripts/bad.lua:2: ")
                .contains(cause)
                .endsWith("(the script is stopped)");
        lab.ann.client().say("/bad");
        lab.ann.client().say("/ping");
        lab.world.tick(40);
        assertThat(lab.ann.notices()).endsWith("You have no command /bad. Try /help.", "pong");
    }

    @Test
    void nothingReachesTheMachine() {
        assertThat(lab.save("bad.lua", """
                        local names = {}
                        for name in pairs(_G) do names[#names + 1] = name end
                        table.sort(names)
                        terrace.broadcast(table.concat(names, " ") .. " " .. tostring(("").dump) .. " " .. tostring(next(terrace.map())))
                        """))
                .containsExactly(
                        "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall print rawequal rawget"
                                + " rawlen rawset require select setmetatable string table terrace tonumber tostring type utf8 nil nil");
    }

    @Test
    void aLoopOfMessagesEndsNobodysConnection() {
        List<String> told = lab.save("bad.lua", "while true do terrace.broadcast(('x'):rep(200)) end");

        assertThat(told).last().asString().contains("endless loop");
        assertThat(lab.ann.client().endReason()).isNull();
    }

    @Test
    void aCompiledChunkIsNotRun() {
        assertThat(lab.save("bad.lua", "\u001bLuaT"))
                .singleElement()
                .asString()
                .startsWith("scripts/bad.lua: ")
                .contains("binary chunk");
    }

    @Test
    void garbageAndFinishedCoroutinesDoNotCountAsMemory() {
        assertThat(lab.save("bad.lua", """
                        local rounds = 0
                        for _ = 1, 200 do
                          coroutine.wrap(function()
                            local ballast = ("x"):rep(1000):rep(1000)
                            rounds = rounds + #terrace.players()
                            coroutine.yield(ballast)
                          end)()
                        end
                        terrace.broadcast(rounds)
                        """)).containsExactly("200");
    }

    @Test
    void pcallCatchesTheEnginesRefusal() {
        assertThat(lab.save("bad.lua", "terrace.broadcast(select(2, pcall(terrace.broadcast, {})))"))
                .containsExactly("scripts/bad.lua:1: terrace.broadcast: argument 1 is a table, but must be a string");
    }

    @Test
    void textAndNumbersCrossUnchanged() {
        assertThat(lab.save("bad.lua", """
                        local ann = terrace.player("ann")
                        for _, value in ipairs{ "", "Zoë 🐦", "a\\0b", "12", math.maxinteger, 2.0, -0.25, false } do
                          ann:set("k", { list = { value } })
                          local back = ann:get("k").list[1]
                          assert(back == value and math.type(back) == math.type(value), tostring(value))
                        end
                        ann:set("k", nil)
                        ann:tell("Zoë 🐦 " .. tostring(ann:get("k")))
                        """)).containsExactly("Zoë 🐦 nil");
    }
}
