package dev.terrace.store.internal.media;

import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.internal.media.SoundFormat;

/** A sound or a piece of music that has been read and checked, as clients get it. Immutable. */
public final class LoadedSound {
    private final SoundFile file;
    private final byte[] content;

    private LoadedSound(SoundFormat format, byte[] content) {
        file = new SoundFile(ContentHash.of(content), format);
        this.content = content;
    }

    /**
     * Tells the format from the content, since files are often renamed and not converted. Throws a
     * {@link TerraceException} that names the file.
     */
    public static LoadedSound read(String name, byte[] content) {
        return MediaFiles.naming(name, () -> {
            if (SoundContainers.hasText(content, 0, "RIFF")) {
                return new LoadedSound(SoundFormat.WAV, WavConverter.toSixteenBits(content));
            }
            if (SoundContainers.hasText(content, 0, "OggS")) {
                SoundContainers.checkVorbis(content);
                return new LoadedSound(SoundFormat.OGG, content);
            }
            return new LoadedSound(SoundFormat.MP3, SoundContainers.mp3WithoutLeadingTags(content));
        });
    }

    public SoundFile file() {
        return file;
    }

    /** The caller must not change it. */
    public byte[] content() {
        return content;
    }
}
