package dev.terrace.cli.internal.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThirdPartyNoticesTest {
    @TempDir
    Path folder;

    @Test
    void aNativeLibraryGetsItsOwnLicenceAndSourceAndAJarsNoticeIsPassedOn() throws IOException {
        String notices = ThirdPartyNotices.of(List.of(
                jar("lwjgl-openal-3.3.3-natives-linux.jar", "linux/libopenal.so"),
                jar("jackson-core-2.23.0.jar", "META-INF/NOTICE")));

        assertThat(notices)
                .contains("OpenAL Soft", "kcat/openal-soft", "GNU LIBRARY GENERAL PUBLIC LICENSE")
                .contains("the content of META-INF/NOTICE")
                .doesNotContain("Pekko");
    }

    @Test
    void aNewJarANewNativeLibraryOrAnotherVersionOfCopyleftCodeFailsTheBuild() throws IOException {
        List<Path> jars = List.of(
                jar("gdx-box2d-1.14.2.jar", "A.class"),
                jar("picocli-4.7.7.jar", "linux/libnew.so"),
                jar("jts-core-1.21.0.jar", "A.class"));

        assertThatThrownBy(() -> ThirdPartyNotices.of(jars))
                .hasMessageEndingWith("of gdx-box2d-1.14.2.jar, jts-core-1.21.0.jar, libnew.so in picocli-4.7.7.jar");
    }

    @Test
    void soDoesAJarThatNoLongerCarriesItsLicence() throws IOException {
        List<Path> jars = List.of(jar("slf4j-api-3.0.jar", "A.class"));

        assertThatThrownBy(() -> ThirdPartyNotices.of(jars)).hasMessageContaining("SLF4J, whose jars carry none");
    }

    private Path jar(String name, String entry) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(new ZipEntry(entry));
            out.write(("the content of " + entry).getBytes(UTF_8));
        }
        return file;
    }
}
