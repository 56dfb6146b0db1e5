package dev.terrace.store.internal.media;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.internal.media.SoundFormat;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The names of the files that hold art and sound. */
public final class MediaFiles {
    static final String ART = "art";
    static final String SOUNDS = "sounds";
    static final String IMAGE = "png";
    static final String DESCRIPTION = "json";

    private MediaFiles() {}

    /** Reads a file to its end. Throws a {@link TerraceException} if it is too large. */
    public static byte[] read(String file, InputStream in) throws IOException {
        int maxBytes =
                extensionOf(file).equals(DESCRIPTION) ? MediaLimits.MAX_DESCRIPTION_BYTES : MediaLimits.MAX_FILE_BYTES;
        byte[] content = in.readNBytes(maxBytes + 1);
        if (content.length > maxBytes) {
            throw new TerraceException(file + ": it is larger than the limit of " + (maxBytes >> 20) + " MiB");
        }
        return content;
    }

    /** A file's name without the dot and what follows it. */
    public static String stemOf(String file) {
        int dot = file.lastIndexOf('.');
        return dot > file.lastIndexOf('/') ? file.substring(0, dot) : file;
    }

    /** Other files, such as an artist's sources and the hidden companions that editors leave, are passed over. */
    static boolean isMedia(String file) {
        String extension = extensionOf(file);
        return !file.contains("/.")
                && (isArt(file)
                        ? extension.equals(IMAGE) || extension.equals(DESCRIPTION)
                        : Stream.of(SoundFormat.values())
                                .anyMatch(format -> format.extension().equals(extension)));
    }

    static boolean isArt(String file) {
        return file.startsWith(ART + "/");
    }

    /** What a game calls the sprite or sound that has this stem, such as {@code slime} for {@code art/slime}. */
    static String nameOf(String stem) {
        // macOS spells accents apart from their letters in the names of files, and people type them together.
        return Normalizer.normalize(stem.substring(stem.indexOf('/') + 1), Normalizer.Form.NFC);
    }

    static String extensionOf(String file) {
        return file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Runs a step, and puts the name of the file before any complaint. */
    static <T> T naming(String file, Supplier<T> step) {
        try {
            return step.get();
        } catch (TerraceException e) {
            throw new TerraceException(file + ": " + e.getMessage(), e);
        }
    }
}
