package dev.terrace.desktop.internal.hud;

import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The time and the memory that recent frames took on the frame thread. Waiting for the screen is left out. */
public final class FrameMeter {
    static final int FRAMES = 120;

    private static final double NANOS_PER_MS = 1e6;

    /**
     * Counts the bytes that this thread has allocated. It is null in a Java runtime without the {@code jdk.management}
     * module.
     */
    private final @Nullable LongSupplier allocations =
            ModuleLayer.boot().findModule("jdk.management").isPresent() ? new ThreadAllocations() : null;

    private final long[] startNanos = new long[FRAMES];
    private final long[] workNanos = new long[FRAMES];
    private final long[] bytes = new long[FRAMES];
    private long frames;
    private long startBytes;

    public void begin(long nowNanos) {
        startNanos[slot(-1)] = nowNanos;
        startBytes = allocatedSoFar();
    }

    public void end(long nowNanos) {
        workNanos[slot(-1)] = nowNanos - startNanos[slot(-1)];
        bytes[slot(-1)] = allocatedSoFar() - startBytes;
        frames++;
    }

    /** The number of finished frames that are recorded. */
    public int count() {
        return (int) Math.min(frames, FRAMES - 1);
    }

    /** The bytes allocated by the frame that finished {@code age} frames before the last. */
    public long allocatedBytes(int age) {
        return bytes[slot(age)];
    }

    /** Whether allocation can be measured. If not, every frame counts as allocating nothing. */
    boolean measuresAllocation() {
        return allocations != null;
    }

    double workMs(int age) {
        return (double) workNanos[slot(age)] / NANOS_PER_MS;
    }

    double framesPerSecond() {
        return count() < 2
                ? 0
                : (count() - 1) * 1000 * NANOS_PER_MS / (double) (startNanos[slot(0)] - startNanos[slot(count() - 1)]);
    }

    private int slot(int age) {
        return Math.floorMod(frames - 1 - age, FRAMES);
    }

    private long allocatedSoFar() {
        return allocations == null ? 0 : allocations.getAsLong();
    }

    /** A class of its own, so that nothing of {@code jdk.management} is loaded where that is missing. */
    private static final class ThreadAllocations implements LongSupplier {
        private final com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

        @Override
        public long getAsLong() {
            return threads.getCurrentThreadAllocatedBytes();
        }
    }
}
