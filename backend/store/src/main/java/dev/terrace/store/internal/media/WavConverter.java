package dev.terrace.store.internal.media;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.MediaLimits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Rewrites the many kinds of WAV file as the one that every client decodes, with nothing in it but the sound. */
final class WavConverter {
    private static final int MIN_HERTZ = 3000;
    private static final int MAX_HERTZ = 192_000;
    private static final int HEADER_BYTES = 44;

    private WavConverter() {}

    static byte[] toSixteenBits(byte[] wav) {
        try (AudioInputStream source = AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav))) {
            AudioFormat given = source.getFormat();
            SoundContainers.checkChannels(given.getChannels());
            WorldLimits.checkRange("its samples a second", (long) given.getSampleRate(), MIN_HERTZ, MAX_HERTZ);
            AudioFormat plain = new AudioFormat(given.getSampleRate(), Short.SIZE, given.getChannels(), true, false);
            byte[] samples = AudioSystem.getAudioInputStream(plain, source).readAllBytes();
            long frames = samples.length / plain.getFrameSize();
            // A program that writes to a pipe cannot know the length, and gives one far beyond any file's.
            boolean statesLength = source.getFrameLength() * given.getFrameSize() <= MediaLimits.MAX_FILE_BYTES;
            if (frames == 0 || (statesLength && frames < source.getFrameLength())) {
                throw new TerraceException("it is cut short or empty");
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream(HEADER_BYTES + samples.length);
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(samples), plain, frames),
                    AudioFileFormat.Type.WAVE,
                    out);
            return out.toByteArray();
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new TerraceException("it is damaged, or a compressed WAV file; export it as 16-bit PCM", e);
        }
    }
}
