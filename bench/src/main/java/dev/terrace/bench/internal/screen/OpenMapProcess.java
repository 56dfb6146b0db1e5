package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.store.internal.folder.WorldFolder;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A new process that opens a map, and prints what it took to get to the first full frame. */
final class OpenMapProcess {
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;

    private final StubGl gl = StubGl.create();
    private final long startNanos = System.nanoTime();
    private final double startCpuMs = ProcessMeters.processCpuMs();

    private OpenMapProcess() throws ReflectiveOperationException {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Path map = Path.of(args[1]);
        OpenMapProcess opening = new OpenMapProcess();
        if (ViewerKind.valueOf(args[0]) != ViewerKind.TERRACE) {
            opening.measure(new GdxViewer(map, opening.gl, false));
            return;
        }
        ExecutorService workers = Executors.newSingleThreadExecutor();
        ExecutorService imageWorkers = Executors.newSingleThreadExecutor();
        try (TerraceHost host = new TerraceHost(new WorldFolder(map))) {
            opening.measure(new TerraceViewer(
                    host.ownersDialer(), workers, imageWorkers, opening.gl, Integer.parseInt(args[2])));
        } finally {
            workers.shutdown();
            imageWorkers.shutdown();
        }
    }

    private void measure(MapViewer viewer) {
        double openMs = ProcessMeters.toMs(System.nanoTime() - startNanos);
        for (viewer.frame(); !viewer.isFull(); viewer.frame()) {
            LockSupport.parkNanos(FRAME_NANOS);
            gl.beginFrame();
        }
        Measurements measurements = new Measurements();
        measurements.add("first_frame_ms", ProcessMeters.toMs(System.nanoTime() - startNanos));
        measurements.add("of_which_opening_ms", openMs);
        measurements.add("first_frame_cpu_ms", ProcessMeters.processCpuMs() - startCpuMs);
        try {
            measurements.add("heap_mb", ProcessMeters.liveHeapMb());
        } finally {
            Reference.reachabilityFence(viewer);
        }
        measurements.add("quads", gl.quads());
        System.out.println(measurements.toLine());
    }
}
