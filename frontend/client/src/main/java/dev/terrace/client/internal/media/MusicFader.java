package dev.terrace.client.internal.media;

import dev.terrace.client.internal.terrain.AssetFetcher;
import dev.terrace.world.internal.media.SoundFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loops the chosen piece of music, and fades from one piece to the next. */
final class MusicFader {
    private static final double FADE_NANOS = 1500.0 * Animations.NANOS_PER_MS;

    /** Music is the background, and must leave room for sounds on top of it. */
    private static final double MUSIC_GAIN = 0.6;

    /** A game that changes the music faster than it fades has the oldest pieces cut off. */
    private static final int MAX_PIECES = 3;

    private static final class Piece {
        final SoundFile file;
        final AudioOutput.Loop loop;

        /** How far it has faded in, from 0 to 1. */
        double level;

        Piece(SoundFile file, AudioOutput.Loop loop) {
            this.file = file;
            this.loop = loop;
        }
    }

    private final AssetFetcher files;
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable SoundFile chosen;
    private long lastNanos;

    MusicFader(AssetFetcher files) {
        this.files = files;
    }

    void choose(@Nullable SoundFile file) {
        if (chosen != null && !chosen.equals(file)) {
            files.release(chosen.hash());
        }
        chosen = file;
    }

    void stop() {
        choose(null);
        pieces.forEach(piece -> piece.loop.stop());
        pieces.clear();
    }

    boolean isSilent() {
        return chosen == null && pieces.isEmpty();
    }

    void update(AudioOutput output, double master, long nowNanos) {
        double step = (double) (nowNanos - lastNanos) / FADE_NANOS;
        lastNanos = nowNanos;
        boolean hasChosen = false;
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Piece piece = pieces.get(i);
            boolean isChosen = piece.file.equals(chosen);
            hasChosen |= isChosen;
            piece.level = isChosen ? Math.min(1, piece.level + step) : piece.level - step;
            if (piece.level <= 0 && !isChosen) {
                pieces.remove(i).loop.stop();
            } else {
                // On a sine, two pieces together are as loud half way through a fade as one is at its end.
                piece.loop.setGain(Math.sin(piece.level * Math.PI / 2) * MUSIC_GAIN * master);
            }
        }
        if (chosen != null && !hasChosen && master > 0) {
            start(output, chosen);
        }
    }

    private void start(AudioOutput output, SoundFile file) {
        files.need(file.hash());
        byte[] content = files.get(file.hash());
        if (content != null) {
            if (pieces.size() == MAX_PIECES) {
                pieces.remove(0).loop.stop();
            }
            pieces.add(new Piece(file, output.loop(file, content)));
        }
    }
}
