package dev.terrace.bench.internal.harness;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** What this process has used. */
public final class Meters {
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Meters() {}

    public static double toMs(long nanos) {
        return (double) nanos / 1e6;
    }

    /** Over all threads, the compiler's and the collector's among them, and with the kernel's share. */
    public static double processCpuMs() {
        return toMs(SYSTEM.getProcessCpuTime());
    }

    public static double threadCpuMs() {
        return toMs(THREADS.getCurrentThreadCpuTime());
    }

    public static long threadAllocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** After a full collection. */
    public static double liveHeapMb() {
        System.gc();
        return (double) ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
