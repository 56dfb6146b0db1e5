package dev.terrace.desktop.internal.audio;

import com.badlogic.gdx.backends.lwjgl3.audio.OpenALMusic;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.MediaLimits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Decodes a sound to a WAV file of one channel, since OpenAL does not pan a sound of two. Any thread may call it. */
final class MonoDecoder {
    /** It holds several frames of an MP3 file, as libGDX's decoder requires. */
    private static final int BLOCK_BYTES = 1 << 16;

    private static final int MAX_HERTZ = 192_000;

    private MonoDecoder() {}

    /** The stream is never played. It is libGDX's one way to decode any of the formats piece by piece. */
    static byte[] toWav(OpenALMusic stream) {
        int hertz = WorldLimits.checkRange("its samples a second", stream.getRate(), 1, MAX_HERTZ);
        int channels = stream.getChannels();
        ByteArrayOutputStream decoded = new ByteArrayOutputStream();
        byte[] block = new byte[BLOCK_BYTES];
        int maxBytes = MediaLimits.MAX_SOUND_SECONDS * hertz * channels * Short.BYTES;
        for (int count; decoded.size() < maxBytes && (count = stream.read(block)) > 0; ) {
            decoded.write(block, 0, Math.min(count, maxBytes - decoded.size()));
        }
        ShortBuffer samples = ByteBuffer.wrap(decoded.toByteArray())
                .order(ByteOrder.nativeOrder())
                .asShortBuffer();
        int frames =
                WorldLimits.checkRange("its length in samples", samples.remaining() / channels, 1, Integer.MAX_VALUE);
        ByteBuffer mono = ByteBuffer.allocate(frames * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (mono.hasRemaining()) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += samples.get();
            }
            mono.putShort((short) (sum / channels));
        }
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioFormat format = new AudioFormat((float) hertz, Short.SIZE, 1, true, false);
        try {
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(mono.array()), format, frames),
                    AudioFileFormat.Type.WAVE,
                    wav);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return wav.toByteArray();
    }
}
