package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysFileTest {
    @TempDir
    Path folder;

    private KeysFile fileWith(String text) throws IOException {
        return new KeysFile(Files.writeString(folder.resolve("keys.toml"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ascend = ['E', 'Page Up']\n", "\uFEFF# mine\r\nascend = [ \"e\", \"pageup\" ]  \r\n"})
    void aKeyIsTakenFromTheActionThatUsuallyHasIt(String text) throws IOException {
        KeyBindings bindings = fileWith(text).read();

        assertThat(bindings.keysOf(KeyAction.ASCEND)).containsExactly(Keys.E, Keys.PAGE_UP);
        assertThat(bindings.keysOf(KeyAction.USE)).isEmpty();
        assertThat(bindings.actionOf(Keys.SPACE)).isNull();
        assertThat(bindings.actionOf(Keys.C)).isEqualTo(KeyAction.DESCEND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            jump = "J"                | keys.toml: jump is not an action; they are up, left
            ascend = "Spcae"          | keys.toml: ascend has "Spcae", which is not the name of a key
            ascend = 5                | keys.toml: ascend has 5, which is not
            use = "J"\\ntalk = "J"    | keys.toml: the key J is given to both use and talk
            use = "J"\\nascend = Up   | keys.toml:2:
            """)
    void aMistakeIsNamed(String text, String message) throws IOException {
        assertThatThrownBy(fileWith(text.replace("\\n", "\n"))::read)
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining(message);
    }

    @Test
    void writingKeepsCommentsAndOtherLines() throws IOException {
        KeysFile file = fileWith("# mine\nascend = [\n  \"]\", # near ]\n  'U',\n] # up\ntalk = 'Y'");

        file.write(file.read().with(KeyAction.ASCEND, List.of(Keys.E)));

        assertThat(file.path()).hasContent("# mine\nascend = [\"E\"] # up\ntalk = 'Y'\nuse = []");
    }

    @Test
    void everyKeysNameLeadsBackToIt() {
        KeysFile file = new KeysFile(folder.resolve("new/keys.toml"));
        List<Integer> all = IntStream.rangeClosed(0, Keys.MAX_KEYCODE)
                .filter(key -> KeyNames.of(key) != null)
                .boxed()
                .toList();

        file.write(KeyBindings.USUAL.with(KeyAction.QUIT, all));

        assertThat(file.read().keysOf(KeyAction.QUIT)).isEqualTo(all);
    }
}
