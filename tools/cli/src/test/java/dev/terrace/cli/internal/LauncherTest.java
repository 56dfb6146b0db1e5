package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How the launcher keeps its cache. A script stands in for Java: it makes the files that Java would, and prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String JAVA = """
            #!/bin/sh
            for word; do
                case $word in
                -XX:DumpLoadedClassList=*) work=$(dirname "${word#*=}") && mkdir "$work/native" && : >"$work/native/sqlite" ;;
                -XX:SharedArchiveFile=*/work-*) : >"${word#*=}" ;;
                esac
                echo "$word"
            done
            """;
    private static final String CACHE_OPTION = "-Dterrace.cache=";
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void install() throws IOException {
        home = folder.resolve("my games");
        Files.createFile(Files.createDirectories(home.resolve("lib")).resolve("terrace-cli-1.jar"));
        for (String name : List.of("one", "other")) {
            Path java =
                    Files.createDirectories(folder.resolve(name).resolve("bin")).resolve("java");
            Files.setPosixFilePermissions(Files.writeString(java, JAVA), PosixFilePermissions.fromString("rwx------"));
            Files.setLastModifiedTime(java, LONG_AGO);
        }
    }

    @Test
    void twoJavasOfOneDateEachKeepACacheOfTheirOwn() throws Exception {
        Path first = prepare("one");
        Files.setLastModifiedTime(first, LONG_AGO);

        assertThat(run("other", "serve")).noneMatch(word -> word.startsWith(CACHE_OPTION));
        assertThat(prepare("other")).isNotEqualTo(first);
        assertThat(first.toFile().list()).containsExactlyInAnyOrder("classes.jsa", "sqlite");
    }

    @Test
    void anUpgradeDoesNotUseTheOldCacheAndRemovesIt() throws Exception {
        Path old = prepare("one");
        Files.createFile(home.resolve("lib").resolve("sqlite-jdbc-2.jar"));

        assertThat(run("one", "serve")).noneMatch(word -> word.startsWith(CACHE_OPTION));
        assertThat(prepare("one")).isNotEqualTo(old);
        assertThat(old).doesNotExist();
    }

    @Test
    void prepareCompletesWhatAKilledRunBegan() throws Exception {
        Path cache = prepare("one");
        Files.delete(cache.resolve("classes.jsa"));

        assertThat(prepare("one")).isEqualTo(cache);
    }

    /** Returns the cache that a command then uses. */
    private Path prepare(String java) throws Exception {
        run(java, "--prepare");
        return run(java, "serve").stream()
                .filter(word -> word.startsWith(CACHE_OPTION))
                .map(word -> Path.of(word.substring(CACHE_OPTION.length())))
                .findFirst()
                .orElseThrow();
    }

    private List<String> run(String java, String command) throws Exception {
        ProcessBuilder launcher = new ProcessBuilder("sh", "src/main/dist/terrace", command).redirectErrorStream(true);
        launcher.environment().put("TERRACE_HOME", home.toString());
        launcher.environment().put("JAVA_HOME", folder.resolve(java).toString());
        Process process = launcher.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
