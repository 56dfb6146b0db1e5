package dev.terrace.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.terrace.formats.internal.source.FileFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileFinderTest {
    @Test
    void aFolderIsListedOnceForAllNamesThatAreSpelledOtherwise(@TempDir Path folder) throws IOException {
        Path map = folder.resolve("map.tmx");
        Path grass = Files.createFile(folder.resolve("Grass.png"));
        assumeFalse(Files.exists(folder.resolve("grass.png")), "this file system ignores letter case by itself");
        FileFinder finder = new FileFinder();

        assertThat(finder.find(map, "grass.PNG")).isEqualTo(grass);
        Path later = Files.createFile(folder.resolve("Later.png"));

        assertThat(finder.find(map, "later.png")).isNull();
        assertThat(new FileFinder().find(map, "later.png")).isEqualTo(later);
    }
}
