package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A node in a process of its own. */
final class NodeProcess {
    private final Path log;
    private final Path output;
    private final Process process;

    NodeProcess(Path world, Path clusterFile, Path folder, List<String> javaOptions) throws IOException {
        log = Files.createDirectories(folder).resolve("log");
        output = folder.resolve("output");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-Djava.io.tmpdir=" + folder,
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=mm:ss.SSS",
                "-cp",
                System.getProperty("java.class.path"),
                CoinGame.class.getName(),
                world.toString(),
                clusterFile.toString()));
        process = new ProcessBuilder(command)
                .redirectError(log.toFile())
                .redirectOutput(output.toFile())
                .start();
    }

    /** Empty until it is in its cluster. */
    String address() {
        String printed = TextFiles.read(output, 1 << 10);
        assertThat(process.isAlive() || !printed.isEmpty()).as(this::log).isTrue();
        return printed.strip();
    }

    String log() {
        return TextFiles.read(log, 1 << 24);
    }

    boolean runsAMap() {
        return count("runs here") > count("has stopped here");
    }

    long count(String inLog) {
        return log().lines().filter(line -> line.contains(inLog)).count();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }
}
