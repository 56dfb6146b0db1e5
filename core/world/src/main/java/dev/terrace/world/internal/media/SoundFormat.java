package dev.terrace.world.internal.media;

import java.util.Locale;

/** The kinds of sound file that every client can decode. */
public enum SoundFormat {
    WAV,
    OGG,
    MP3;

    /** The usual ending of a file's name, without the dot. */
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
