package dev.terrace.world.internal.platform;

import java.util.ServiceLoader;
import org.teavm.interop.PlatformMarker;

/** What shared code needs, and the JVM and a browser each provide in their own way. */
public interface Platform {
    Platform CURRENT =
            isBrowser() ? ServiceLoader.load(Platform.class).iterator().next() : new JvmPlatform();

    byte[] sha256(byte[] content);

    byte[] hmacSha256(byte[] key, byte[] content);

    /** Compares secrets, in a time that does not tell where they differ. */
    boolean areEqual(byte[] first, byte[] second);

    /** The most memory that the program may count on. */
    long maxHeapBytes();

    /** How this platform holds chunks. */
    Compression compression();

    /** The browser's compiler makes this true, and then leaves out all that only the JVM's branch uses. */
    @PlatformMarker
    private static boolean isBrowser() {
        return false;
    }
}
