package dev.terrace.server.internal.connection;

import dev.terrace.server.internal.page.PageFiles;
import dev.terrace.store.internal.folder.WorldSettings;
import java.net.URI;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What all ports of one server have in common.
 *
 * @param nodeAddresses where clients reach, or have reached, the nodes of its cluster; empty for a single server
 * @param pageLoader has the page's files, if there are any
 * @param nanosToNextTick how long no tick will read or send a message; at most 0 while one runs, or if that is unknown
 */
public record PortSetup(
        WorldSettings settings,
        boolean inCluster,
        Supplier<Set<String>> nodeAddresses,
        ClassLoader pageLoader,
        ConnectionTable connections,
        LongSupplier nanosToNextTick) {
    /** For a single server, with the page that is on the class path. */
    public static PortSetup of(WorldSettings settings) {
        return of(settings, false, Set::of, () -> 0);
    }

    public static PortSetup of(
            WorldSettings settings,
            boolean inCluster,
            Supplier<Set<String>> nodeAddresses,
            LongSupplier nanosToNextTick) {
        return new PortSetup(
                settings,
                inCluster,
                nodeAddresses,
                PortSetup.class.getClassLoader(),
                new ConnectionTable(settings, ServerLimits.CONNECTION_POOL_BYTES),
                nanosToNextTick);
    }

    /** The link that opens the page of a server with this {@code ws://} or {@code wss://} address, or null if it has none. */
    public @Nullable String linkTo(String address) {
        if (!PageFiles.areIn(pageLoader)) {
            return null;
        }
        URI publicUrl = settings.page().publicUrl();
        return publicUrl != null
                ? publicUrl.toString()
                : Addresses.reachable(address).replaceFirst("^ws", "http") + "/";
    }
}
