package dev.terrace.testkit.internal.media;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Makes the files of a world's art and sounds folders. */
public final class SampleMedia {
    private static final int HERTZ = 22_050;

    private SampleMedia() {}

    /** A PNG image of a row of squares, each of one colour. */
    public static byte[] squares(int sidePx, int... argbs) {
        BufferedImage image = new BufferedImage(sidePx * argbs.length, sidePx, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < image.getWidth() * sidePx; i++) {
            image.setRGB(i / sidePx, i % sidePx, argbs[i / sidePx / sidePx]);
        }
        return bytesOf(out -> ImageIO.write(image, "png", out));
    }

    /** A WAV file of a tone of a quarter of a second, with 24 bits a sample, which libGDX alone cannot read. */
    public static byte[] wav(int pitchHertz) {
        AudioFormat format = new AudioFormat(HERTZ, 24, 1, true, false);
        int frames = HERTZ / 4;
        byte[] samples = new byte[frames * format.getFrameSize()];
        for (int i = 0; i < frames; i++) {
            samples[i * format.getFrameSize() + 2] = (byte) (62 * Math.sin(2 * Math.PI * pitchHertz * i / HERTZ));
        }
        AudioInputStream sound = new AudioInputStream(new ByteArrayInputStream(samples), format, frames);
        return bytesOf(out -> AudioSystem.write(sound, AudioFileFormat.Type.WAVE, out));
    }

    /** A stereo tone of 440 Hz and a quarter of a second, as {@code ogg} or {@code mp3}. */
    public static byte[] tone(String extension) {
        return bytesOf(out -> {
            try (InputStream in = Objects.requireNonNull(SampleMedia.class.getResourceAsStream("tone." + extension))) {
                in.transferTo(out);
            }
        });
    }

    /** Writes a file such as {@code art/slime.png} into a world. */
    public static void write(Path world, String file, byte[] content) {
        try {
            Files.createDirectories(Objects.requireNonNull(world.resolve(file).getParent()));
            Files.write(world.resolve(file), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes JSON in which single quotes stand for double ones. */
    public static void write(Path world, String file, String json) {
        write(world, file, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private static byte[] bytesOf(Writing writing) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.to(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private interface Writing {
        void to(ByteArrayOutputStream out) throws IOException;
    }
}
