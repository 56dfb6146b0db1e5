package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;

/** A limit that is a part of Java's heap, so that it is within reach of a small heap and grows with a large one. */
public record HeapShare(int percent) {
    public long bytes() {
        return bytesOf(Runtime.getRuntime().maxMemory());
    }

    /** The same share of another process's heap. */
    public long bytesOf(long heapBytes) {
        return heapBytes / 100 * percent;
    }

    /** Throws a {@link TerraceException} if {@code what}, such as "the image", needs more than this share. */
    public void check(String what, long neededBytes) {
        if (neededBytes > bytes()) {
            throw new TerraceException(refusalOf(what));
        }
    }

    public String refusalOf(String what) {
        return refusalOf(what, Runtime.getRuntime().maxMemory());
    }

    public String refusalOf(String what, long heapBytes) {
        return what + " would pass the limit of " + (bytesOf(heapBytes) >> 20) + " MiB in memory, which is " + percent
                + "% of Java's heap; set a larger heap, as in TERRACE_JAVA_OPTS=-Xmx4g";
    }
}
