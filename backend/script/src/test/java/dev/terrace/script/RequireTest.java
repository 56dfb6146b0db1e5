package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.script.internal.ScriptFolder;
import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.WorldLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequireTest extends LabTestBase {
    private static final String SILENCER = "terrace.on('before_chat', function() return 'Hush.' end)";

    @Test
    void aModuleRunsOnceInEachScriptUnderEitherSpelling() {
        lab.write("lib/items/count.lua", "runs = (runs or 0) + 1 return { name = ... }")
                .write("lib/nothing.lua", "")
                .write("lib/no.lua", "runs = runs + 10 return false")
                .start();
        String script = """
                assert(require("items.count") == require "items/count" and require("nothing") == true)
                assert(require("no") == false and require("no") == false)
                terrace.broadcast(coroutine.wrap(require)("items.count").name .. " " .. runs)
                """;

        assertThat(lab.save("a.lua", script)).containsExactly("items.count 11");
        assertThat(lab.save("b.lua", script)).containsExactly("items.count 11");
    }

    @Test
    void nothingOutsideTheFolderIsLoaded() throws IOException {
        lab.write("lib/own.lua", "return 'own'").write("other/secret.lua", "return 'secret'");
        Path lib = lab.folder.resolve("scripts/lib");
        Files.createSymbolicLink(lib.resolve("alias.lua"), Path.of("own.lua"));
        Files.createSymbolicLink(lib.resolve("leak.lua"), Path.of("../other/secret.lua"));
        Files.createSymbolicLink(lib.resolve("out"), Path.of("../other"));
        Files.createSymbolicLink(lib.resolve("loop"), Path.of("."));
        Files.createSymbolicLink(lib.resolve("dangling.lua"), Path.of("gone.lua"));

        List<String> told = lab.start().save("try.lua", """
                for _, name in ipairs{ "alias", "leak", "out.secret", "os", "../other/secret", "/own", "own.lua", "", {} } do
                  terrace.broadcast(select(2, pcall(require, name)))
                end
                """);

        assertThat(told).hasSize(9).first().isEqualTo("own");
        assertThat(told.subList(1, 4)).allMatch(line -> line.startsWith("scripts/try.lua:2: require: there is no "));
        assertThat(told.subList(4, 8)).allMatch(line -> line.contains("is not a module's name"));
        assertThat(told.get(8)).endsWith("argument 1 is a table, but must be a string");
    }

    @Test
    void anErrorNamesTheModulesFileAndLine() {
        lab.write("lib/a.lua", "require('b')")
                .write("lib/b.lua", "\nrequire('a')")
                .write("lib/wrong.lua", "return function()\n\nterrace.player() end")
                .write("lib/endless.lua", "\nwhile true do end")
                .start();

        assertThat(lab.save("cycle.lua", "pcall(require, 'b') require('a')"))
                .singleElement()
                .asString()
                .contains("scripts/lib/b.lua:2: require: modules require each other: "
                        + "scripts/lib/a.lua > scripts/lib/b.lua > scripts/lib/a.lua");
        assertThat(lab.save("call.lua", "terrace.after(0, require('wrong'))"))
                .singleElement()
                .asString()
                .startsWith("scripts/call.lua: scripts/lib/wrong.lua:3: terrace.player: argument 1 is nil");
        assertThat(lab.save("loop.lua", "pcall(require, 'endless')"))
                .singleElement()
                .asString()
                .contains("scripts/lib/endless.lua:2: it ran more than");
    }

    @Test
    void savingAModuleRestartsJustTheScriptsThatUseIt() throws IOException {
        lab.write("lib/outer.lua", "return require('word')")
                .write("lib/word.lua", "return 'one'")
                .write("user.lua", "terrace.broadcast(require('outer'))")
                .write("other.lua", "terrace.broadcast('other')")
                .start();

        assertThat(lab.save("lib/word.lua", "return 'two'")).containsExactly("two");
        assertThat(lab.save("lib/word.lua", "return return"))
                .singleElement()
                .asString()
                .startsWith("scripts/lib/word.lua:1: ")
                .endsWith("(the last version stays)");
        assertThat(lab.save("user.lua", "terrace.broadcast(require('outer') .. '!')"))
                .containsExactly("two!");

        lab.write("lib/word.lua", "return 'three'");
        assertThat(lab.save("user.lua", "terrace.broadcast(require('outer'))")).containsExactly("three");

        Files.delete(lab.folder.resolve("scripts/lib/word.lua"));
        assertThat(lab.awaitReload())
                .singleElement()
                .asString()
                .contains("there is no scripts/lib/word.lua", "stopped");
        assertThat(lab.save("lib/word.lua", "return 'four'")).containsExactly("four");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"error('early') require('outer')", "error('early') require('out' .. 'er')", "require 'outer' ="})
    void aScriptThatCannotStartRefusesWhatItsModulesGuard(String script) {
        lab.write("lib/outer.lua", "require('guard')")
                .write("lib/guard.lua", SILENCER)
                .write("main.lua", script)
                .start();

        assertThat(lab.ann.notices()).singleElement().asString().contains("all is refused in before_chat");
    }

    @Test
    void checkFindsBrokenAndMissingModules() {
        lab.write("lib/broken.lua", "local = 1").write("lib/fine.lua", "require 'gone'");
        lab.write("main.lua", """
                -- require("comment")
                --[==[ ]] require("long") ]==]
                local text, optional = "require('text')", pcall(require, "optional")
                require("fine") require("items." .. text)
                require("helth")
                """);

        assertThat(new ScriptFolder(lab.folder).check())
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("scripts/lib/broken.lua:1: "),
                        problem -> assertThat(problem).startsWith("scripts/lib/fine.lua:1: require: there is no"),
                        problem -> assertThat(problem)
                                .startsWith("scripts/main.lua:5: require: there is no scripts/lib/helth.lua"));
    }

    @Test
    void aFolderWithTooManyFilesIsRefused() {
        for (int i = 0; i <= WorldLimits.MAX_MODULE_FILES; i++) {
            lab.write("lib/" + i + ".txt", "");
        }

        assertThat(new ScriptFolder(lab.folder).check())
                .singleElement()
                .asString()
                .contains("more than 1000 files");
    }

    @Test
    void aBackupCarriesTheModules(@TempDir Path elsewhere) {
        lab.write("lib/items/sword.lua", "return {}").write("main.lua", "require('items.sword')");
        new WorldFolder(lab.folder).copyTo(elsewhere);

        assertThat(ScriptFiles.in(elsewhere)).containsOnlyKeys("scripts/main.lua", "scripts/lib/items/sword.lua");
    }
}
