package dev.terrace.cli.internal;

import dev.terrace.server.internal.Service;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.world.TerraceException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options of the commands that let players in over a network. */
final class ListenOptions {
    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            defaultValue = "127.0.0.1:7777",
            converter = HostAndPort.class,
            description = "Where to listen; port 0 picks a free one (default: ${DEFAULT-VALUE}).")
    InetSocketAddress address;

    @ArgGroup(heading = "To listen beyond loopback, one of:%n")
    @Nullable
    Protection protection;

    /** Opens the port, and returns the address for clients. */
    String open(Service server) {
        if (protection != null) {
            Certificate tls = protection.tls;
            return tls == null ? server.listenInPlaintext(address) : server.listen(address, tls.chain, tls.key);
        }
        if (Addresses.isBeyondLoopback(address)) {
            throw new TerraceException(
                    address.getHostString()
                            + " is beyond loopback, where passwords need TLS; give --tls-cert and --tls-key, or --allow-plaintext");
        }
        return server.listen(address);
    }

    /** Prints the address, and then the link for browsers if the server has a page. */
    static void announce(Service server, String url, PrintWriter out) {
        out.println("listening on " + url);
        String link = server.linkTo(url);
        if (link != null) {
            out.println("play in a browser at " + link);
        }
    }

    static final class Protection {
        @ArgGroup(exclusive = false)
        @Nullable
        Certificate tls;

        @Option(
                names = "--allow-plaintext",
                description = "Do without TLS, although anyone on the way can then read passwords.")
        boolean plaintext;
    }

    static final class Certificate {
        @Option(
                names = "--tls-cert",
                required = true,
                paramLabel = "PEM",
                description = "The certificate, with its chain.")
        Path chain;

        @Option(names = "--tls-key", required = true, paramLabel = "PEM", description = "Its unencrypted PKCS #8 key.")
        Path key;
    }

    static final class HostAndPort implements CommandLine.ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            InetSocketAddress address = Addresses.hostAndPort(text);
            if (address == null) {
                throw new CommandLine.TypeConversionException(
                        "'" + text + "' is not a host and a port, such as 127.0.0.1:7777");
            }
            return address;
        }
    }
}
