package dev.terrace.protocol.internal.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A certificate from files that may be replaced while it is in use. Any thread may call it. */
public interface RenewableCertificate {
    /**
     * Takes the files up for new connections if they have changed, and returns whether they had. If the new files will
     * not do, it throws a {@link TerraceException} and keeps the old certificate.
     */
    boolean reload();

    Instant expiry();

    /** Why others refuse the certificate that is in use, or null. */
    @Nullable
    String trouble();
}
