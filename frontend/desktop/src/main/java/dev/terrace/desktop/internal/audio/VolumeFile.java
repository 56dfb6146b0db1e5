package dev.terrace.desktop.internal.audio;

import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file that holds the player's volume, as a number from 0 to 100. A fault in it never keeps anyone from playing. */
public final class VolumeFile {
    private static final Logger LOG = LoggerFactory.getLogger(VolumeFile.class);
    private static final int MAX_BYTES = 64;

    private final Path file;
    private int saved = SoundMixer.FULL_VOLUME;

    public VolumeFile(Path file) {
        this.file = file;
    }

    /** Gives a mixer the volume that was saved last. */
    public void restore(SoundMixer mixer) {
        try {
            if (Files.exists(file)) {
                mixer.setVolume(Integer.parseInt(TextFiles.read(file, MAX_BYTES).strip()));
            }
        } catch (NumberFormatException e) {
            LOG.warn("{}: it must hold a volume from 0 to {}", file, SoundMixer.FULL_VOLUME);
        } catch (TerraceException e) {
            LOG.warn("{}", e.getMessage());
        }
        saved = mixer.volume();
    }

    /** Saves a mixer's volume, if that has changed. */
    public void save(SoundMixer mixer) {
        if (mixer.volume() == saved) {
            return;
        }
        saved = mixer.volume();
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.writeString(file, saved + "\n");
        } catch (IOException e) {
            LOG.warn("The volume is not saved: {}", FileErrors.of(file, e).getMessage());
        }
    }
}
