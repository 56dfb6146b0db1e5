package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Meters;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.store.internal.folder.WorldFolder;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A new process that opens a map, and prints what it took to get to the first full frame. */
final class Opening {
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;

    private final StubGl gl = StubGl.create();
    private final long startNanos = System.nanoTime();
    private final double startCpuMs = Meters.processCpuMs();

    private Opening() throws ReflectiveOperationException {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Path map = Path.of(args[1]);
        Opening opening = new Opening();
        if (Subject.valueOf(args[0]) != Subject.TERRACE) {
            opening.measure(new GdxViewer(map, opening.gl, false));
            return;
        }
        ExecutorService workers = Executors.newSingleThreadExecutor();
        try (TerraceHost host = new TerraceHost(new WorldFolder(map))) {
            opening.measure(new TerraceViewer(host.ownersDialer(), workers, opening.gl, Integer.parseInt(args[2])));
        } finally {
            workers.shutdown();
        }
    }

    private void measure(Viewer viewer) {
        double openMs = Meters.toMs(System.nanoTime() - startNanos);
        for (viewer.frame(); !viewer.isFull(); viewer.frame()) {
            LockSupport.parkNanos(FRAME_NANOS);
            gl.beginFrame();
        }
        Figures figures = new Figures();
        figures.add("first_frame_ms", Meters.toMs(System.nanoTime() - startNanos));
        figures.add("of_which_opening_ms", openMs);
        figures.add("first_frame_cpu_ms", Meters.processCpuMs() - startCpuMs);
        try {
            figures.add("heap_mb", Meters.liveHeapMb());
        } finally {
            Reference.reachabilityFence(viewer);
        }
        figures.add("quads", gl.quads());
        System.out.println(figures.toLine());
    }
}
