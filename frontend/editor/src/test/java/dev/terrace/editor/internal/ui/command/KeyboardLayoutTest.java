package dev.terrace.editor.internal.ui.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyboardLayoutTest {
    @Test
    void aKeyStandsForTheLetterThatItTypes() {
        Map<Integer, String> french = Map.of(
                Keys.Q,
                "a",
                Keys.A,
                "q",
                Keys.W,
                "z",
                Keys.SEMICOLON,
                "m",
                Keys.M,
                ",",
                Keys.NUM_1,
                "&",
                Keys.NUM_6,
                "-");

        assertThat(IntStream.of(Keys.Q, Keys.W, Keys.SEMICOLON, Keys.M, Keys.NUM_1, Keys.NUM_6, Keys.F5)
                        .map(place -> KeyboardLayout.keyAt(place, french)))
                .containsExactly(Keys.A, Keys.Z, Keys.M, Keys.UNKNOWN, Keys.NUM_1, Keys.MINUS, Keys.F5);
    }

    @Test
    void aLayoutWithoutLatinLettersGoesByPlace() {
        assertThat(KeyboardLayout.keyAt(Keys.Z, Map.of(Keys.Z, "я", Keys.Y, "н")))
                .isEqualTo(Keys.Z);
    }
}
