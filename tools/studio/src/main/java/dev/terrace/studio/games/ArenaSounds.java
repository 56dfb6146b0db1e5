package dev.terrace.studio.games;

import static dev.terrace.studio.sound.Wave.NOISE;
import static dev.terrace.studio.sound.Wave.SAW;
import static dev.terrace.studio.sound.Wave.SINE;
import static dev.terrace.studio.sound.Wave.SQUARE;
import static dev.terrace.studio.sound.Wave.TRIANGLE;

import dev.terrace.studio.sound.Sound;

/** The sounds and the music of the arena. */
final class ArenaSounds {
    private ArenaSounds() {}

    static void addTo(GameMedia media) {
        media.sound("laser", Sound.effect(0.14).tone(SAW, 0, 0.14, 1500, 300, 0.2));
        media.sound(
                "torpedo", Sound.effect(0.4).tone(NOISE, 0, 0.4, 700, 3000, 0.3).tone(SINE, 0, 0.25, 150, 60, 0.5));
        media.sound("hit", Sound.effect(0.1).tone(SQUARE, 0, 0.1, 520, 380, 0.2).tone(NOISE, 0, 0.05, 7000, 3000, 0.3));
        media.sound(
                "explosion",
                Sound.effect(0.7).tone(NOISE, 0, 0.7, 1600, 100, 0.7).tone(SINE, 0, 0.5, 110, 30, 0.7));
        media.sound("launch", Sound.effect(0.4).tone(TRIANGLE, 0, 0.4, 200, 1200, 0.35));
        media.sound("capture", Sound.effect(0.5).notes(SINE, 0.08, 0.3, "D5 A5 D6 - -"));
        media.sound("victory", Sound.effect(1.3).notes(SAW, 0.12, 0.35, "D4 F#4 A4 D5 - A4 D5 - - -"));
        media.sound("defeat", Sound.effect(1.3).notes(TRIANGLE, 0.2, 0.45, "A3 F3 E3 D3 - -"));
        media.sound("arena", music());
    }

    private static Sound music() {
        Sound music = Sound.music(12.8)
                .notes(TRIANGLE, 0.2, 0.12, """
                D5 - . A4 D5 . F5 E5   - - . . A4 . C5 .   D5 - . Bb4 D5 . F5 G5   - - . . F5 . D5 .
                A5 - . F5 C5 . F5 A5   - - . . G5 . F5 .   E5 - . C5 G4 . C5 E5   - - . . C#5 - - .""")
                .echo(0.6, 0.4)
                .notes(
                        SAW,
                        0.2,
                        0.14,
                        "D2 D2 D3 D2 ".repeat(4) + "Bb1 Bb1 Bb2 Bb1 ".repeat(4) + "F2 F2 F3 F2 ".repeat(4)
                                + "C2 C2 C3 C2 ".repeat(3) + "A1 A1 A2 A1");
        for (int beat = 0; beat < 16; beat++) {
            music.tone(SINE, beat * 0.8, 0.15, 130, 40, 0.25).tone(NOISE, beat * 0.8 + 0.4, 0.08, 4000, 2500, 0.07);
        }
        return music;
    }
}
