package dev.terrace.cli.internal;

import dev.terrace.client.internal.net.WebSockets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that connect to a server. */
final class TrustOption {
    @Option(
            names = "--trust",
            paramLabel = "PEM",
            description = "For wss://, trust the certificates in this file instead of the system's.")
    @Nullable
    Path certificates;

    WebSockets sockets() {
        return new WebSockets(certificates);
    }
}
