package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.nio.file.Path;

/** A new process that imports a map into a new world, and prints what that took. */
final class ImportProcess {
    private ImportProcess() {}

    public static void main(String[] args) {
        long startNanos = System.nanoTime();
        double startCpuMs = ProcessMeters.processCpuMs();
        new WorldFolder(Path.of(args[1])).putMap(Importer.of(Path.of(args[0]))::into);
        Measurements measurements = new Measurements();
        measurements.add("import_ms", ProcessMeters.toMs(System.nanoTime() - startNanos));
        measurements.add("import_cpu_ms", ProcessMeters.processCpuMs() - startCpuMs);
        System.out.println(measurements.toLine());
    }
}
