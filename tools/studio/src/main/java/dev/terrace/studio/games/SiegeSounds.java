package dev.terrace.studio.games;

import static dev.terrace.studio.sound.Wave.NOISE;
import static dev.terrace.studio.sound.Wave.SAW;
import static dev.terrace.studio.sound.Wave.SINE;
import static dev.terrace.studio.sound.Wave.SQUARE;
import static dev.terrace.studio.sound.Wave.TRIANGLE;

import dev.terrace.studio.sound.Sound;

/** The sounds and the music of the siege game. Those that many units make at once are quiet. */
final class SiegeSounds {
    private SiegeSounds() {}

    static void addTo(GameMedia media) {
        media.sound("work", Sound.effect(0.08).tone(TRIANGLE, 0, 0.08, 700, 500, 0.15));
        media.sound("bow", Sound.effect(0.14).tone(NOISE, 0, 0.14, 5000, 1800, 0.12));
        media.sound(
                "clash",
                Sound.effect(0.15).tone(SQUARE, 0, 0.15, 1250, 1180, 0.08).tone(NOISE, 0, 0.06, 4000, 900, 0.25));
        media.sound(
                "fall", Sound.effect(0.3).tone(NOISE, 0, 0.3, 900, 150, 0.35).tone(SINE, 0, 0.2, 140, 50, 0.4));
        media.sound(
                "build",
                Sound.effect(0.3).notes(TRIANGLE, 0.09, 0.5, "G2 G2 C3").tone(NOISE, 0, 0.3, 700, 300, 0.2));
        media.sound("order", Sound.effect(0.12).notes(TRIANGLE, 0.06, 0.3, "D5 A5"));
        media.sound("hire", Sound.effect(0.36).notes(SQUARE, 0.09, 0.18, "D4 F#4 A4 -"));
        media.sound(
                "horn",
                Sound.effect(1.8)
                        .notes(SAW, 0.2, 0.45, "D3 - A3 - - - - - -")
                        .notes(SAW, 0.2, 0.3, "D2 - D3 - - - - - -"));
        media.sound(
                "won",
                Sound.effect(1.5)
                        .notes(SQUARE, 0.125, 0.25, "D4 D4 D4 A4 - F#4 A4 D5 - - - -")
                        .notes(TRIANGLE, 0.375, 0.35, "D3 A2 D3 -"));
        media.sound("lost", Sound.effect(1.8).notes(SAW, 0.3, 0.35, "A3 F3 E3 D3 - -"));
        Sound march = Sound.music(19.2)
                .notes(TRIANGLE, 0.3, 0.14, """
                D4 - A4 - G4 F4 E4 F4   D4 - - . F4 G4 A4 -   C5 - A4 - G4 - E4 G4   A4 - - - . . A4 C5
                D5 - C5 A4 Bb4 - A4 G4   F4 - A4 - G4 - - F4   E4 - G4 E4 C4 - E4 -   D4 - - - - - . .""")
                .echo(0.45, 0.3)
                .notes(SINE, 0.6, 0.2, """
                D3 A2 D3 A2   D3 A2 F3 D3   C3 G2 C3 E3   A2 E3 A2 E3
                Bb2 F3 G2 D3   F2 C3 G2 D3   C3 G2 A2 E3   D3 A2 D3 -""");
        for (int beat = 0; beat < 32; beat++) {
            march.tone(NOISE, beat * 0.6, 0.1, beat % 2 == 0 ? 300 : 2200, 200, 0.07);
        }
        media.sound("siege", march);
    }
}
