package dev.terrace.client.internal.media;

import dev.terrace.client.internal.terrain.AssetFetcher;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out how loud each sound is and which side it comes from, and fetches its file. Until it is given an output it
 * fetches nothing. Frame thread only.
 */
public final class SoundMixer {
    public static final int FULL_VOLUME = 100;

    /** A sound this near is at full strength, and one that is this far to a side has half of its greatest pan. */
    private static final double NEAR_CELLS = 3;

    /** The far ear still hears a little, as it does in the open. */
    private static final double MAX_PAN = 0.8;

    /** A sound at the edge of its range keeps this share of its strength, so that all who are sent it hear it. */
    private static final double FAINTEST = 0.08;

    private static final double UNSEEN_GAIN = 0.6;

    private record Waiting(SoundFile file, double gain, double pan, long sinceNanos) {}

    private final AssetFetcher files;
    private final MusicFader music;
    private final List<Waiting> waiting = new ArrayList<>();
    private @Nullable AudioOutput output;
    private Direction right = Direction.E;
    private int volume = FULL_VOLUME;

    public SoundMixer(KnownMap map) {
        files = map.sounds();
        music = new MusicFader(map.music());
    }

    public void setOutput(AudioOutput output) {
        this.output = output;
    }

    /** Says which way in the world is to the right on the screen. */
    public void setRight(Direction right) {
        this.right = right;
    }

    /** From 0 to {@link #FULL_VOLUME}. */
    public int volume() {
        return volume;
    }

    /** A volume that is out of range is taken as the nearest that is not. */
    public void setVolume(int volume) {
        this.volume = Math.max(0, Math.min(FULL_VOLUME, volume));
    }

    /** Plays a sound that has no place. */
    public void play(SoundFile file, long nowNanos) {
        add(new Waiting(file, 1, 0, nowNanos));
    }

    /** Plays a sound from so many cells east and south of the player, which fades out towards the end of its range. */
    public void playFrom(
            SoundFile file, double dxCells, double dyCells, double rangeCells, boolean seen, long nowNanos) {
        double distanceCells = Math.hypot(dxCells, dyCells);
        double nearness =
                1 - Math.min(1, Math.max(0, distanceCells - NEAR_CELLS) / Math.max(1, rangeCells - NEAR_CELLS));
        double gain = (FAINTEST + (1 - FAINTEST) * nearness * nearness) * (seen ? 1 : UNSEEN_GAIN);
        double rightCells = (dxCells * right.dx() + dyCells * right.dy()) / Math.hypot(right.dx(), right.dy());
        add(new Waiting(file, gain, MAX_PAN * rightCells / (distanceCells + NEAR_CELLS), nowNanos));
    }

    /** Fades to a piece of music, or to silence for null. A piece that is playing goes on. */
    public void setMusic(@Nullable SoundFile file) {
        music.choose(file);
    }

    public void update(long nowNanos) {
        AudioOutput device = output;
        if (device == null || (waiting.isEmpty() && music.isSilent()) || !device.isAvailable()) {
            waiting.clear();
            return;
        }
        // Loudness is heard on a scale that is nearer to the square of the gain than to the gain itself.
        double master = Math.pow((double) volume / FULL_VOLUME, 2);
        music.update(device, master, nowNanos);
        for (int i = 0; i < waiting.size(); i++) {
            if (isDone(waiting.get(i), device, master, nowNanos)) {
                waiting.remove(i--);
            }
        }
    }

    /** The server forgets what it has offered when the player leaves a map, so what still waits can no longer come. */
    /** Ends the music at once, for a platform whose output outlasts the client. */
    public void stop() {
        music.stop();
    }

    public void leaveMap() {
        waiting.clear();
    }

    private void add(Waiting sound) {
        if (volume == 0) {
            return;
        }
        // Copies of a sound that start together add up to one that is too loud, so only the loudest plays.
        for (int i = 0; i < waiting.size(); i++) {
            Waiting other = waiting.get(i);
            if (other.file().equals(sound.file())) {
                waiting.set(i, other.gain() > sound.gain() && other.sinceNanos() == sound.sinceNanos() ? other : sound);
                return;
            }
        }
        if (waiting.size() < MediaLimits.MAX_LIVE_SOUNDS) {
            waiting.add(sound);
        }
    }

    private boolean isDone(Waiting sound, AudioOutput device, double master, long nowNanos) {
        if (nowNanos - sound.sinceNanos() > MediaLimits.MAX_CUE_DELAY_MS * Animations.NANOS_PER_MS) {
            return true;
        }
        files.need(sound.file().hash());
        byte[] content = files.get(sound.file().hash());
        return content != null && device.play(sound.file(), content, sound.gain() * master, sound.pan());
    }
}
