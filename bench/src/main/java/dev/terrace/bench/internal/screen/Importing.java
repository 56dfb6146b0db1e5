package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Meters;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.nio.file.Path;

/** A new process that imports a map into a new world, and prints what that took. */
final class Importing {
    private Importing() {}

    public static void main(String[] args) {
        long startNanos = System.nanoTime();
        double startCpuMs = Meters.processCpuMs();
        new WorldFolder(Path.of(args[1])).putMap(Importer.of(Path.of(args[0]))::into);
        Figures figures = new Figures();
        figures.add("import_ms", Meters.toMs(System.nanoTime() - startNanos));
        figures.add("import_cpu_ms", Meters.processCpuMs() - startCpuMs);
        System.out.println(figures.toLine());
    }
}
