package dev.terrace.desktop.internal.audio;

import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALMusic;
import dev.terrace.client.internal.media.AudioOutput;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.internal.media.SoundFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC10;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays through libGDX's OpenAL. The device is opened for the first sound, so a silent game never touches it. */
public final class OpenAlOutput implements AudioOutput, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OpenAlOutput.class);

    /** The pieces of music that may be fading need sources too. */
    private static final int SOURCES = MediaLimits.MAX_LIVE_SOUNDS + 4;

    /** These size libGDX's devices for raw samples, which are not used. They are its defaults. */
    private static final int DEVICE_BUFFERS = 9;

    private static final int DEVICE_BUFFER_BYTES = 512;

    /** A sound that OpenAL holds, or none if it could not be decoded. */
    private record Decoded(@Nullable Sound sound, int sizeBytes) {}

    private final Executor workers;
    private final Map<SoundFile, CompletableFuture<byte[]>> decoding = new HashMap<>();
    private final Map<SoundFile, Decoded> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final List<MusicLoop> loops = new ArrayList<>();
    private long decodedBytes;
    private boolean opened;
    private @Nullable OpenALLwjgl3Audio audio;

    /** The workers decode sounds. */
    public OpenAlOutput(Executor workers) {
        this.workers = workers;
    }

    @Override
    public boolean isAvailable() {
        if (!opened) {
            opened = true;
            audio = open();
        }
        return audio != null;
    }

    @Override
    public boolean play(SoundFile file, byte[] content, double gain, double pan) {
        OpenALLwjgl3Audio device = Objects.requireNonNull(audio);
        Decoded decoded = leastRecentFirst.get(file);
        if (decoded == null) {
            var unused = decoding.computeIfAbsent(
                    file,
                    key -> CompletableFuture.supplyAsync(
                            () -> MonoDecoder.toWav(device.newMusic(new SoundBytes(file.format(), content))), workers));
            return false;
        }
        if (decoded.sound() != null) {
            decoded.sound().play((float) gain, 1, (float) pan);
        }
        return true;
    }

    @Override
    public Loop loop(SoundFile file, byte[] content) {
        MusicLoop loop = new MusicLoop(file);
        loops.add(loop);
        loop.attempt(() -> {
            OpenALMusic music = Objects.requireNonNull(audio).newMusic(new SoundBytes(file.format(), content));
            loop.music = music;
            music.setLooping(true);
            music.setVolume(0);
            music.play();
        });
        return loop;
    }

    /** Takes in decoded sounds, and keeps the music supplied. Call it in each frame. */
    public void update() {
        if (!decoding.isEmpty()) {
            decoding.entrySet().removeIf(job -> job.getValue().isDone() && keep(job.getKey(), job.getValue()));
        }
        for (int i = 0; i < loops.size(); i++) {
            loops.get(i).update();
        }
    }

    @Override
    public void close() {
        List.copyOf(loops).forEach(MusicLoop::stop);
        while (!leastRecentFirst.isEmpty()) {
            dropOldest();
        }
        if (audio != null) {
            audio.dispose();
            audio = null;
        }
    }

    private static @Nullable OpenALLwjgl3Audio open() {
        try {
            OpenALLwjgl3Audio opened = new OpenALLwjgl3Audio(SOURCES, DEVICE_BUFFERS, DEVICE_BUFFER_BYTES);
            if (ALC10.alcGetCurrentContext() != 0) {
                return opened;
            }
            LOG.warn("There is no sound device, so the game plays without sound");
        } catch (RuntimeException | LinkageError e) {
            LOG.warn("The game plays without sound, as OpenAL cannot start: {}", e.getMessage());
        }
        return null;
    }

    private boolean keep(SoundFile file, CompletableFuture<byte[]> job) {
        Decoded decoded;
        try {
            byte[] wav = job.join();
            decoded = new Decoded(
                    Objects.requireNonNull(audio).newSound(new SoundBytes(SoundFormat.WAV, wav)), wav.length);
        } catch (RuntimeException e) {
            warn(file, e);
            decoded = new Decoded(null, 0);
        }
        decodedBytes += decoded.sizeBytes();
        while (decodedBytes > DesktopLimits.MAX_DECODED_SOUND_BYTES && !leastRecentFirst.isEmpty()) {
            dropOldest();
        }
        leastRecentFirst.put(file, decoded);
        return true;
    }

    private void dropOldest() {
        Iterator<Decoded> entries = leastRecentFirst.values().iterator();
        Decoded oldest = entries.next();
        entries.remove();
        decodedBytes -= oldest.sizeBytes();
        if (oldest.sound() != null) {
            oldest.sound().dispose();
        }
    }

    private static void warn(SoundFile file, RuntimeException failure) {
        LOG.warn(
                "Sound {} is left out: {}",
                file.hash(),
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
    }

    /** Music is decoded as it plays, so a fault may show at any time. It silences that piece alone. */
    private final class MusicLoop implements Loop {
        private final SoundFile file;
        private final Runnable supply = this::decodeMore;
        private @Nullable OpenALMusic music;

        MusicLoop(SoundFile file) {
            this.file = file;
        }

        @Override
        public void setGain(double gain) {
            if (music != null) {
                music.setVolume((float) gain);
            }
        }

        @Override
        public void stop() {
            loops.remove(this);
            if (music != null) {
                music.dispose();
                music = null;
            }
        }

        void update() {
            attempt(supply);
        }

        private void decodeMore() {
            Objects.requireNonNull(music).update();
        }

        void attempt(Runnable step) {
            try {
                step.run();
            } catch (RuntimeException e) {
                warn(file, e);
                stop();
            }
        }
    }
}
