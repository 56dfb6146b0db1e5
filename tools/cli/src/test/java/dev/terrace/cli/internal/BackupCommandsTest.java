package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandsTest {
    @TempDir
    Path temp;

    @Test
    void everyReadingCommandTakesAReadOnlyBackupWhichIsThenRestored() throws IOException {
        Path world = temp.resolve("world");
        Path backup = temp.resolve("backup");
        run("new", world);
        run("user", "ban", world, "before");
        run("backup", world, backup);
        run("user", "ban", world, "after");
        try (Stream<Path> paths = Files.walk(backup)) {
            paths.forEach(path -> path.toFile().setReadOnly());
        }
        // Root may write there all the same, but any file that it made would show in the folder's time.
        FileTime longAgo = FileTime.fromMillis(1_000_000);
        Files.setLastModifiedTime(backup, longAgo);

        run("check", backup);
        run("info", backup);
        run("snapshots", backup);
        run("render", backup, temp.resolve("map.png"), "--region", "0,0,1,1");
        run("export", backup, temp.resolve("walls.json"), "--format", "walls");
        run("backup", backup, temp.resolve("second"));
        assertThat(run("user", "list", backup)).contains("before");
        String said = run("restore", world, "--from", backup);

        assertThat(Files.getLastModifiedTime(backup)).isEqualTo(longAgo);
        assertThat(run("user", "list", world)).contains("before").doesNotContain("after");
        String kept = said.substring(
                        said.indexOf(world.resolve("before-restore").toString()))
                .strip();
        assertThat(run("user", "list", kept)).contains("after");
    }

    /** Returns the output of a command that must succeed. */
    private static String run(Object... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        int status = Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        assertThat(status).as(output.toString()).isZero();
        return output.toString();
    }
}
