package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.desktop.internal.window.HeadlessScreenshot;
import dev.terrace.store.internal.folder.WorldFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a new JVM loads, since that decides how soon a command answers. */
@Tag("slow")
class ColdStartTest {
    private static final String MAPPER = "com.fasterxml.jackson.databind.ObjectMapper";

    @TempDir
    Path folder;

    @Test
    void infoStartsNoMapperAndModelsNoOtherCommand() throws Exception {
        Template.BLANK.create(new WorldFolder(folder.resolve("world")));

        assertThat(classesLoadedBy(Main.class, "info", "world", "--json"))
                .contains(InfoCommand.class.getName(), ClusterOption.class.getName())
                .doesNotContain(MAPPER, ImportOptions.class.getName(), ListenOptions.class.getName())
                .noneMatch(name -> name.startsWith("io.netty.") || name.startsWith("org.apache.pekko."));
    }

    @Test
    void theTrainingRunImportsAndPlaysWithoutAMapper() throws Exception {
        assertThat(classesLoadedBy(TrainingRun.class, folder.toString()))
                .contains(ImportOptions.class.getName(), HeadlessScreenshot.class.getName())
                .doesNotContain(MAPPER);
        assertThat(folder.resolve("native"))
                .isDirectoryContaining(
                        library -> library.getFileName().toString().contains(System.getProperty("os.arch")));
    }

    private List<String> classesLoadedBy(Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-Xlog:class+load:file=classes.txt:none",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        Path output = folder.resolve("output.txt");
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(output)).isZero();
        return Files.readAllLines(folder.resolve("classes.txt")).stream()
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
    }
}
