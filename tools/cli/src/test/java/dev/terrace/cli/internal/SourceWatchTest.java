package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.folder.WorldFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceWatchTest {
    private static final String MAP = """
            <map width="2" height="1" tilewidth="32" tileheight="32">
              <tileset firstgid="1" source="land.tsx"/>
              <layer name="Ground" width="2" height="1"><data encoding="csv">1,0</data></layer>
            </map>""";
    private static final String TILESET =
            "<tileset name=\"land\" tilewidth=\"32\" tileheight=\"32\"><image source=\"land.png\"/></tileset>";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private SourceWatch watch;

    @BeforeEach
    void watchAMap() throws IOException {
        writeImage("land.png");
        Files.writeString(folder.resolve("land.tsx"), TILESET);
        watch = new SourceWatch(
                SourceImport.of(Files.writeString(folder.resolve("a.tmx"), MAP)),
                new WorldFolder(folder.resolve("world")),
                false,
                new PrintWriter(out),
                new PrintWriter(err));
    }

    @AfterEach
    void stop() {
        watch.close();
    }

    @Test
    void aSavedFileIsImportedOnceItIsLeftAlone() throws IOException {
        pollUntilQuiet();
        Files.writeString(folder.resolve("a.tmx"), MAP.replace("1,0", "1, 1"));
        watch.poll();
        assertThat(info()).contains("1 floor");

        pollUntilQuiet();
        assertThat(info()).contains("2 floor");
        assertThat(out.toString().lines())
                .filteredOn(line -> line.startsWith("Imported"))
                .hasSize(2);
        assertThat(out.toString()).contains("kept as snapshot 1");
    }

    @Test
    void aFailureIsToldOnceAndTheMissingFileCuresIt() throws IOException {
        Files.writeString(
                folder.resolve("land.tsx"),
                TILESET.replace(
                        "land.png\"/>",
                        "new.png\"/><properties><property name=\"opaque\" value=\"true\"/></properties>"));
        Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
        pollUntilQuiet();
        assertThat(err.toString()).hasLineCount(1).contains("land.tsx:1: the image \"new.png\" is missing");
        assertThat(info()).contains("1 floor, 0 solid, 0 opaque");

        writeImage("new.png");
        pollUntilQuiet();
        assertThat(info()).contains("1 opaque");
    }

    private void pollUntilQuiet() {
        for (int i = 0; i < 5; i++) {
            watch.poll();
        }
    }

    private void writeImage(String name) throws IOException {
        ImageIO.write(
                new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve(name).toFile());
    }

    private String info() {
        return ImportCommandsTest.run(0, "info", folder.resolve("world"));
    }
}
