package dev.terrace.formats;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

abstract class SourcesTestBase {
    @TempDir
    Path folder;

    Sources sources;

    @BeforeEach
    void makeSources() {
        sources = new Sources(folder);
    }
}
