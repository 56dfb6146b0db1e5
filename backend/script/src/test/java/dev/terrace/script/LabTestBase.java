package dev.terrace.script;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link Lab} that has not started yet. */
abstract class LabTestBase {
    Lab lab;

    @BeforeEach
    void makeLab(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void closeLab() {
        lab.close();
    }
}
