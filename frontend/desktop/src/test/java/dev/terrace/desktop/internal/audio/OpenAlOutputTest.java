package dev.terrace.desktop.internal.audio;

import static dev.terrace.testkit.internal.media.SampleMedia.tone;
import static dev.terrace.testkit.internal.media.SampleMedia.wav;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.media.LoadedSound;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.internal.media.SoundFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** OpenAL reads its settings from the environment, so it plays in a process of its own, into a file. */
@Timeout(60)
class OpenAlOutputTest {
    private static final int HERTZ = 22_050;
    private static final int WINDOW_FRAMES = HERTZ / 50;
    private static final String CAPTURE = "capture.wav";

    /** A little more of the capture than one of the tones fills. */
    private static final long STEP_BYTES = 18L * WINDOW_FRAMES * 2 * Short.BYTES;

    @TempDir
    Path folder;

    @Test
    void eachFormatIsHeardFromItsSideAndMusicLoops() throws Exception {
        Path capture = folder.resolve(CAPTURE);
        String said = play("drivers = wave\nchannels = stereo\nsample-type = int16\nfrequency = " + HERTZ
                + "\n[wave]\nfile = " + capture);

        List<String> sides = sidesIn(capture);
        assertThat(said).contains("is left out", "ended");
        assertThat(sides).containsSubsequence("left", "left", "left", "right", "right", "right", "both");
        // The piece lasts a quarter of a second, which is 13 windows.
        assertThat(Collections.frequency(sides, "both")).isGreaterThan(16);
    }

    @Test
    void withNoDeviceItSaysSoOnce() throws Exception {
        assertThat(play("drivers = wave"))
                .containsOnlyOnce("no sound device")
                .contains("ended")
                .doesNotContain("Exception");
    }

    public static void main(String[] args) throws IOException {
        try (OpenAlOutput output = new OpenAlOutput(Runnable::run)) {
            // A mixer asks in every frame.
            System.out.println("available: " + output.isAvailable());
            if (output.isAvailable()) {
                byte[] damaged = Arrays.copyOf(tone("ogg"), 100);
                play(output, new SoundFile(ContentHash.of(damaged), SoundFormat.OGG), damaged, 0);
                for (LoadedSound sound :
                        List.of(LoadedSound.read("", tone("ogg")), LoadedSound.read("", tone("mp3")))) {
                    play(output, sound.file(), sound.content(), sound.file().format() == SoundFormat.OGG ? -1 : 1);
                    run(output, STEP_BYTES);
                }
                LoadedSound music = LoadedSound.read("", wav(440));
                output.loop(music.file(), music.content()).setGain(1);
                run(output, 2 * STEP_BYTES);
            }
        }
        System.out.println("ended");
    }

    private static void play(OpenAlOutput output, SoundFile file, byte[] content, double pan) {
        while (!output.play(file, content, 1, pan)) {
            output.update();
        }
    }

    /** Time is counted in what OpenAL has written, so that a busy machine cannot make two tones overlap. */
    private static void run(OpenAlOutput output, long bytes) throws IOException {
        for (long start = Files.size(Path.of(CAPTURE)); Files.size(Path.of(CAPTURE)) - start < bytes; ) {
            output.update();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    private String play(String settings) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().remove("ALSOFT_DRIVERS");
        builder.environment()
                .put(
                        "ALSOFT_CONF",
                        Files.writeString(folder.resolve("alsoft.conf"), "[general]\n" + settings + "\n")
                                .toString());
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    /** For each 20 ms that is not silent, the side that it is heard on. */
    private static List<String> sidesIn(Path capture) throws IOException {
        byte[] wav = Files.readAllBytes(capture);
        int start = new String(wav, StandardCharsets.ISO_8859_1).indexOf("data") + 2 * Integer.BYTES;
        ShortBuffer samples = ByteBuffer.wrap(wav)
                .position(start)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        List<String> sides = new ArrayList<>();
        while (samples.remaining() >= 2 * WINDOW_FRAMES) {
            long left = 0;
            long right = 0;
            for (int i = 0; i < WINDOW_FRAMES; i++) {
                left += Math.abs(samples.get());
                right += Math.abs(samples.get());
            }
            if (left + right > 1000L * WINDOW_FRAMES) {
                sides.add(left > 3 * right ? "left" : right > 3 * left ? "right" : "both");
            }
        }
        return sides;
    }
}
