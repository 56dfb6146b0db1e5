package dev.terrace.bench.internal.harness;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.LongStream;

/** What this process has used. */
public final class ProcessMeters {
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private ProcessMeters() {}

    public static double toMs(long nanos) {
        return (double) nanos / 1e6;
    }

    /**
     * The CPU time of all threads, including the JIT compiler's and the collector's, and including time in the kernel.
     */
    public static double processCpuMs() {
        return toMs(SYSTEM.getProcessCpuTime());
    }

    public static double threadCpuMs() {
        return toMs(THREADS.getCurrentThreadCpuTime());
    }

    /** The CPU time of all other Java threads that are alive, which leaves out the compiler's and the collector's. */
    public static double otherThreadsCpuMs() {
        return toMs(LongStream.of(THREADS.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().getId())
                .map(id -> Math.max(0, THREADS.getThreadCpuTime(id)))
                .sum());
    }

    public static long threadAllocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** The size of the heap in use after a full collection. */
    public static double liveHeapMb() {
        System.gc();
        return (double) ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
