package dev.terrace.bench.internal.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "start", description = "The time that the launcher takes to run info on a tiny world.")
public final class StartBenchmark extends BenchmarkCommand {
    private static final int SIDE_CELLS = 8;
    private static final int TILES = SIDE_CELLS * SIDE_CELLS * SampleMap.LAYERS;

    @Option(names = "--launcher", paramLabel = "FILE", description = "The launcher of a checkout or of an archive.")
    Path launcher = Path.of(System.getProperty("terrace.bench.root", "."), "terrace");

    @Option(names = "--runs", paramLabel = "N", description = "How many times to run each command.")
    int runs = 10;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) throws IOException {
        String world = scratch.resolve("world").toString();
        // The launcher also builds and prepares what it lacks here, so that is not timed.
        run("import", new SampleMap(SIDE_CELLS).writeTmx(scratch).toString(), world);
        for (int i = 0; i < runs; i++) {
            report.measure("terrace", measurements -> {
                measurements.add("info_ms", timeMs("tiles:  " + TILES + ",", "info", world));
                measurements.add("info_json_ms", timeMs("\"tiles\":" + TILES + ",", "info", world, "--json"));
            });
        }
    }

    private double timeMs(String expected, String... arguments) throws IOException {
        long startNanos = System.nanoTime();
        String output = run(arguments);
        long nanos = System.nanoTime() - startNanos;
        if (!output.contains(expected)) {
            throw new TerraceException("it did not print " + expected + " but " + output);
        }
        return ProcessMeters.toMs(nanos);
    }

    /** Returns what the command printed. */
    private String run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, launcher.toAbsolutePath().toString());
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            throw new TerraceException("terrace " + arguments[0] + " ended with status " + status);
        }
        return output;
    }
}
