package dev.terrace.scenario.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    private static final String YARD = "level 0\n  ...\njoin a 0 0 0\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            expect a at 1 0 0 standing | expect a at 1 0 0 standing: expected 1 0 0 standing, but found 0 0 0 standing
            a step w -> ok             | a step w -> ok: expected ok, but found blocked
            expect a fell 1            | expect a fell 1: expected a fall of 1, but found a fall of 0
            expect a misses a          | expect a misses a: expected a misses a, but found a sees a
            expect a misses typo       | expect a misses typo: nobody named typo has joined
            rejoin a                   | rejoin a: a is already online
            set 0 0 5 .                | set 0 0 5 .: map main has no level 5
            wait soon                  | found 'soon' where the ticks should be, as a whole number
            wait 1000001               | the ticks is 1000001, but must be from 0 to 1000000
            leave a now                | found 'now' where the line should end
            join b 1 0                 | the line ends where the level should be
            set 0 0 0 x                | 'x' is no cell
            level 0                    | level 0 is drawn twice
            a step up -> ok            | found 'up' where one of n, ne
            """)
    void aFailureNamesItsLineAndWhatWasFound(String line, String message) {
        assertThatThrownBy(() -> Scenario.parse("yard", YARD + line).run())
                .isInstanceOf(TerraceException.class)
                .hasMessageStartingWith("yard:4: " + message);
    }

    @Test
    void readsAFileAsPeopleSaveIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("é.scenario");
        Files.writeString(
                file,
                "\uFEFFLevel 0  \r\n\t.#. ; a wall\r\n\r\n\u00A0 ...\r\nJOIN Zoë 0 0 0\r\n  Zoë step E->blocked\r\nZoë step s -> ok\r\nZoë step e -> blocked");

        assertThatThrownBy(() -> Scenario.read(file).run())
                .hasMessageEndingWith(":8: Zoë step e -> blocked: expected blocked, but found ok");
    }

    @Test
    void aFileWithNoLevelIsRefused() {
        assertThatThrownBy(() -> Scenario.parse("empty", "; nothing\n").run()).hasMessage("empty: it draws no level");
    }
}
