package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.RenewableCertificate;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.world.internal.Errors;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reloads a certificate when its files change, on a thread of its own, and logs each trouble with it once. */
public final class CertificateWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CertificateWatch.class);

    private final RenewableCertificate certificate;
    private final String callers;
    private final ScheduledExecutorService thread;
    private @Nullable String loggedFailure;
    private @Nullable String loggedTrouble;

    /** {@code callers} says in the log who cannot connect while the certificate is in trouble. */
    @SuppressWarnings("FutureReturnValueIgnored") // A check logs its own failures.
    public CertificateWatch(RenewableCertificate certificate, String callers, Failures failures) {
        this.callers = callers;
        thread = Executors.newSingleThreadScheduledExecutor(failures.threads("terrace-certificate", true));
        this.certificate = certificate;
        logTrouble();
        thread.scheduleWithFixedDelay(
                this::check,
                ServerLimits.CERTIFICATE_CHECK_SECONDS,
                ServerLimits.CERTIFICATE_CHECK_SECONDS,
                TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private void check() {
        try {
            if (certificate.reload()) {
                LOG.info("A new certificate is in use, which expires at {}", certificate.expiry());
            }
            loggedFailure = null;
        } catch (RuntimeException | Error e) {
            Errors.reportIfError(e);
            String failure = String.valueOf(e.getMessage());
            if (!failure.equals(loggedFailure)) {
                LOG.warn("The old certificate stays in use: {}", failure);
            }
            loggedFailure = failure;
        }
        logTrouble();
    }

    private void logTrouble() {
        String trouble = certificate.trouble();
        if (trouble != null && !trouble.equals(loggedTrouble)) {
            LOG.error("{} cannot connect: {}", callers, trouble);
        }
        loggedTrouble = trouble;
    }
}
