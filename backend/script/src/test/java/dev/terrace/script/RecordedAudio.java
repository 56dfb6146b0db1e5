package dev.terrace.script;

import dev.terrace.client.internal.media.AudioOutput;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.internal.media.SoundFormat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** An output that notes what it is asked to play. */
final class RecordedAudio implements AudioOutput {
    record Played(SoundFile file, double gain, double pan) {}

    final List<Played> played = new ArrayList<>();

    /** The gain of each piece of music that is looping. */
    final Map<SoundFormat, Double> music = new EnumMap<>(SoundFormat.class);

    int loopsStarted;

    RecordedAudio(SteppedPlayer player) {
        player.client().sound().setOutput(this);
    }

    @Override
    public boolean isAvailable() {
        return true;
    }

    @Override
    public boolean play(SoundFile file, byte[] content, double gain, double pan) {
        return played.add(new Played(file, gain, pan));
    }

    @Override
    public Loop loop(SoundFile file, byte[] content) {
        loopsStarted++;
        return new Loop() {
            @Override
            public void setGain(double gain) {
                music.put(file.format(), gain);
            }

            @Override
            public void stop() {
                music.remove(file.format());
            }
        };
    }
}
