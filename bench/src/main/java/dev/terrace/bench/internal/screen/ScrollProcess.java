package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.store.internal.folder.WorldFolder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;

/** A process that scrolls round a map as fast as it can draw, and prints what the frames cost the frame thread. */
final class ScrollProcess {
    static final int MAP_SIDE_CELLS = 512;

    private static final int RADIUS_PX = 180 * SampleMap.TILE_PX;

    /** This is thirty tiles a second, at 60 frames a second. */
    private static final int SPEED_PX_PER_FRAME = 8;

    private static final int FRAMES_PER_TICK = 3;
    private static final int WARM_UP_FRAMES = 3_000;
    private static final int FRAMES = 2_400;
    private static final int STILL_FRAMES = 300;

    private final StubGl gl;
    private final MapViewer viewer;
    private final Runnable otherThreads;
    private int frame;
    private int xPx;
    private int yPx;

    /**
     * {@code otherThreads} does the work that other threads would do during one tick. It runs between frames, and does
     * not count towards their time.
     */
    private ScrollProcess(StubGl gl, MapViewer viewer, Runnable otherThreads) {
        this.gl = gl;
        this.viewer = viewer;
        this.otherThreads = otherThreads;
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        ViewerKind subject = ViewerKind.valueOf(args[0]);
        Path map = Path.of(args[1]);
        StubGl gl = StubGl.create();
        if (subject != ViewerKind.TERRACE) {
            new ScrollProcess(gl, new GdxViewer(map, gl, subject == ViewerKind.LIBGDX_CACHED), () -> {}).measure();
            return;
        }
        try (SteppedHost host = new SteppedHost(new WorldFolder(map))) {
            Queue<Runnable> jobs = new ArrayDeque<>();
            MapViewer viewer = new TerraceViewer(host.dialer(true), jobs::add, jobs::add, gl, MAP_SIDE_CELLS);
            Runnable otherThreads = () -> {
                host.tick();
                Stream.generate(jobs::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
            };
            new ScrollProcess(gl, viewer, otherThreads).measure();
        }
    }

    private void measure() {
        // The view stands still at first, because it cannot scroll by pixels until the level has arrived.
        run(STILL_FRAMES, false);
        run(WARM_UP_FRAMES, true);
        double startMs = ProcessMeters.threadCpuMs();
        Frames scrolling = run(FRAMES, true);
        double totalMs = ProcessMeters.threadCpuMs() - startMs;
        run(STILL_FRAMES, false);
        Frames still = run(STILL_FRAMES, false);
        Measurements measurements = new Measurements();
        measurements.add("frame_mean_us", scrolling.us.mean());
        measurements.add("frame_p99_us", scrolling.us.quantile(0.99));
        measurements.add("all_threads_us_per_frame", 1000 * totalMs / FRAMES);
        measurements.add("still_frame_mean_us", still.us.mean());
        measurements.add("still_frame_allocated_bytes", still.allocatedBytes.mean());
        measurements.add("frame_allocated_p50_bytes", scrolling.allocatedBytes.median());
        measurements.add("frame_allocated_mean_bytes", scrolling.allocatedBytes.mean());
        measurements.add("quads_per_frame", scrolling.quads.mean());
        measurements.add("draw_calls_per_frame", scrolling.calls.mean());
        measurements.add("full_frames_percent", 100 * scrolling.full.mean());
        System.out.println(measurements.toLine());
    }

    private Frames run(int count, boolean moving) {
        Frames frames = new Frames();
        for (int i = 0; i < count; i++) {
            if (i % FRAMES_PER_TICK == 0) {
                otherThreads.run();
            }
            if (moving) {
                scroll();
            }
            gl.beginFrame();
            long startBytes = ProcessMeters.threadAllocatedBytes();
            double startMs = ProcessMeters.threadCpuMs();
            viewer.frame();
            double endMs = ProcessMeters.threadCpuMs();
            frames.allocatedBytes.add((double) (ProcessMeters.threadAllocatedBytes() - startBytes));
            frames.us.add(1000 * (endMs - startMs));
            frames.quads.add(gl.quads());
            frames.calls.add(gl.calls());
            frames.full.add(viewer.isFull() ? 1 : 0);
        }
        return frames;
    }

    private void scroll() {
        double angle = (double) frame++ * SPEED_PX_PER_FRAME / RADIUS_PX;
        int nextXPx = (int) (RADIUS_PX * Math.cos(angle));
        int nextYPx = (int) (RADIUS_PX * Math.sin(angle));
        viewer.scrollBy(nextXPx - xPx, nextYPx - yPx);
        xPx = nextXPx;
        yPx = nextYPx;
    }

    private static final class Frames {
        final Samples us = new Samples();
        final Samples allocatedBytes = new Samples();
        final Samples quads = new Samples();
        final Samples calls = new Samples();
        final Samples full = new Samples();
    }
}
