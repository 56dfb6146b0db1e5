package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.games.ArenaMap;
import dev.terrace.world.internal.ResourceFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The templates' scripts, art, sounds and scenarios. Each folder of the games module's resources is laid out as a world's. */
final class TemplateFiles {
    private TemplateFiles() {}

    /** Copies these folders into a world's folder. Of two files with one path, the later stays. */
    static void copy(List<String> folders, Path world) throws IOException {
        for (String folder : folders) {
            for (Map.Entry<String, byte[]> entry :
                    ResourceFolders.read(ArenaMap.class, folder).entrySet()) {
                Path file = world.resolve(entry.getKey());
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.write(file, entry.getValue());
            }
        }
    }
}
