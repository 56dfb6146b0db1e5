package dev.terrace.studio.games;

import static dev.terrace.studio.sound.Wave.NOISE;
import static dev.terrace.studio.sound.Wave.SAW;
import static dev.terrace.studio.sound.Wave.SINE;
import static dev.terrace.studio.sound.Wave.SQUARE;
import static dev.terrace.studio.sound.Wave.TRIANGLE;

import dev.terrace.studio.sound.Sound;

/** The sounds and the music of the role-playing game. */
final class RpgSounds {
    private RpgSounds() {}

    static void addTo(GameMedia media) {
        media.sound(
                "bow", Sound.effect(0.18).tone(TRIANGLE, 0, 0.1, 320, 140, 0.4).tone(NOISE, 0, 0.18, 6000, 1500, 0.2));
        media.sound(
                "hit", Sound.effect(0.12).tone(NOISE, 0, 0.08, 2500, 600, 0.5).tone(SINE, 0, 0.12, 220, 70, 0.6));
        media.sound("hurt", Sound.effect(0.22).tone(SAW, 0, 0.22, 260, 90, 0.5).tone(NOISE, 0, 0.1, 900, 300, 0.3));
        media.sound(
                "slain", Sound.effect(0.35).tone(SQUARE, 0, 0.35, 420, 60, 0.3).tone(NOISE, 0, 0.3, 3000, 300, 0.3));
        media.sound("coin", Sound.effect(0.3).notes(SQUARE, 0.06, 0.22, "B5 E6 - - -"));
        media.sound("drink", Sound.effect(0.4).notes(SINE, 0.07, 0.45, "C4 G4 E4 C5 -"));
        media.sound(
                "fanfare",
                Sound.effect(1.1)
                        .notes(SQUARE, 0.11, 0.25, "G4 C5 E5 G5 - E5 G5 - - -")
                        .notes(TRIANGLE, 0.11, 0.35, "C3 - - E3 - G3 C4 - - -"));
        media.sound("defeat", Sound.effect(1.1).notes(SAW, 0.18, 0.35, "E4 Eb4 D4 C#4 - -"));
        media.sound(
                "island",
                Sound.music(16)
                        .notes(TRIANGLE, 0.25, 0.16, """
                        E5 - G5 E5 D5 - C5 D5   E5 - C5 - A4 - - .   F4 A4 C5 F5 E5 - C5 A4   B4 - D5 - G4 - - .
                        E5 - G5 A5 G5 - E5 D5   C5 - E5 - A4 - - C5   D5 - F5 D5 B4 - G4 B4   C5 - - - - - . .""")
                        .echo(0.375, 0.3)
                        .notes(SINE, 0.5, 0.2, """
                        C3 G3 E3 G3   A2 E3 C3 E3   F2 C3 A3 C3   G2 D3 B3 D3
                        C3 G3 E3 G3   A2 E3 C3 E3   D3 A3 G2 G3   C3 G3 C4 G3"""));
        media.sound(
                "dark",
                Sound.music(9.6)
                        .notes(SINE, 0.3, 0.15, """
                        A4 - . C5 B4 - E4 -   F4 - - . A4 - G#4 -   A4 - . C5 E5 - D5 -   B4 - - . G#4 - - .""")
                        .echo(0.45, 0.45)
                        .notes(SAW, 0.6, 0.14, "A2 - A2 E2  F2 - F2 E2  A2 - D2 -  E2 - E2 -"));
    }
}
