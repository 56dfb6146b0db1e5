package dev.terrace.web.internal.audio;

import dev.terrace.client.internal.media.AudioOutput;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.web.internal.platform.BrowserConsole;
import dev.terrace.web.internal.platform.BrowserLimits;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.media.SoundFile;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.StereoPannerNode;

/** Plays through Web Audio. A browser keeps that silent until the player has pressed or tapped something. */
public final class WebAudioOutput implements AudioOutput {
    private final Map<ContentHash, AudioBuffer> decoded = new LinkedHashMap<>();

    private final Set<ContentHash> decoding = new HashSet<>();
    private final Set<ContentHash> unreadable = new HashSet<>();
    private long decodedBytes;
    private @Nullable AudioContext context;

    public WebAudioOutput() {
        for (String gesture : List.of("pointerup", "keydown")) {
            Window.current()
                    .addEventListener(
                            gesture,
                            event -> {
                                if (context != null && !isRunning(context)) {
                                    context.resume();
                                }
                            },
                            true);
        }
    }

    @Override
    public boolean isAvailable() {
        if (context == null && PageScripts.hasAudio()) {
            context = new AudioContext();
        }
        return context != null;
    }

    @Override
    public boolean play(SoundFile file, byte[] content, double gain, double pan) {
        AudioContext audio = Objects.requireNonNull(context);
        // Sounds that were started in a silent context would all play at once at the first tap.
        if (!isRunning(audio) || unreadable.contains(file.hash())) {
            return true;
        }
        AudioBuffer samples = decoded.get(file.hash());
        if (samples == null) {
            if (decoding.add(file.hash())) {
                decode(audio, file, content, result -> keep(file.hash(), result));
            }
            return false;
        }
        StereoPannerNode panner = audio.createStereoPanner();
        panner.getPan().setValue((float) pan);
        GainNode volume = volume(audio, gain);
        panner.connect(volume);
        AudioBufferSourceNode source = audio.createBufferSource();
        source.setBuffer(samples);
        source.connect(panner);
        source.start();
        return true;
    }

    @Override
    public Loop loop(SoundFile file, byte[] content) {
        AudioContext audio = Objects.requireNonNull(context);
        GainNode volume = volume(audio, 0);
        AudioBufferSourceNode source = audio.createBufferSource();
        source.setLoop(true);
        source.connect(volume);
        source.start();
        decode(audio, file, content, source::setBuffer);
        return new Loop() {
            @Override
            public void setGain(double gain) {
                volume.getGain().setValue((float) gain);
            }

            @Override
            public void stop() {
                source.stop();
                volume.disconnect();
            }
        };
    }

    private void keep(ContentHash hash, AudioBuffer samples) {
        decoding.remove(hash);
        decoded.put(hash, samples);
        decodedBytes += bytesOf(samples);
        Iterator<AudioBuffer> oldestFirst = decoded.values().iterator();
        while (decodedBytes > BrowserLimits.MAX_DECODED_SOUND_BYTES && decoded.size() > 1) {
            decodedBytes -= bytesOf(oldestFirst.next());
            oldestFirst.remove();
        }
    }

    @SuppressWarnings("ReturnValueIgnored") // The promise's last step takes any failure.
    private void decode(AudioContext audio, SoundFile file, byte[] content, Consumer<AudioBuffer> done) {
        PageScripts.decodeSound(audio, Int8Array.copyFromJavaArray(content))
                .then(samples -> {
                    done.accept(samples);
                    return file;
                })
                .catchError(failure -> {
                    unreadable.add(file.hash());
                    BrowserConsole.warn("Sound " + file.hash() + " is left out: this browser cannot read it");
                    return file;
                });
    }

    private static GainNode volume(AudioContext audio, double gain) {
        GainNode volume = audio.createGain();
        volume.getGain().setValue((float) gain);
        volume.connect(audio.getDestination());
        return volume;
    }

    private static long bytesOf(AudioBuffer samples) {
        return (long) samples.getLength() * samples.getNumberOfChannels() * Float.BYTES;
    }

    private static boolean isRunning(AudioContext audio) {
        return audio.getState().equals("running");
    }
}
