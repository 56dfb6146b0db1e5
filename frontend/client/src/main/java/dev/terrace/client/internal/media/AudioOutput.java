package dev.terrace.client.internal.media;

import dev.terrace.world.internal.media.SoundFile;

/** What a platform must offer to play sound. Only the frame thread calls it. A gain is from 0 to 1. */
public interface AudioOutput {
    /** A piece of music that is looping. */
    interface Loop {
        void setGain(double gain);

        void stop();
    }

    /** Whether there is anything to play on. It is first asked when there is something to play, which may be never. */
    boolean isAvailable();

    /**
     * Plays a sound once, between the left at a pan of -1 and the right at 1. Returns false if it is still being
     * decoded, and is then called again in the next frame. A file that cannot be decoded counts as played.
     */
    boolean play(SoundFile file, byte[] content, double gain, double pan);

    /** Starts a piece of music, at a gain of 0. */
    Loop loop(SoundFile file, byte[] content);
}
