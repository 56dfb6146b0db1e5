package dev.terrace.store.internal.folder;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"title = My world", "title = \u201CMine\u201D", "guests = True", "guests\u00A0= true"})
    void aSlipOfTheSyntaxIsGivenItsLineAndItsCure(String line) throws IOException {
        Path file = Files.writeString(folder.resolve("world.toml"), "# Mine\n" + line + "\n");

        assertThatThrownBy(() -> new SettingsFile(file))
                .hasMessageStartingWith(file + ":2: this is not TOML")
                .hasMessageContaining("straight quotes");
    }
}
