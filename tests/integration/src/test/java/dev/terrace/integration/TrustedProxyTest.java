package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The test stands in for a proxy on loopback, and writes the header that a proxy would. */
@Timeout(60)
class TrustedProxyTest {
    private static final String BANNED = "192.0.2.66";
    private static final String PASSWORD = "barley-corn";

    @TempDir
    Path folder;

    private final List<RawClient> clients = new ArrayList<>();
    private LiveServer server;
    private String address;

    @AfterEach
    void stop() throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        server.close();
    }

    @Test
    void aBanFollowsTheForwardedAddressWhateverTheClientPutBeforeIt() throws IOException {
        serveTrusting("127.0.0.0/8");

        assertThat(from(BANNED).logIn("a", "")).contains("banned");
        assertThat(from("192.0.2.1, " + BANNED).logIn("b", "")).contains("banned");
        assertThat(from(BANNED + ", 192.0.2.1").logIn("c", "")).isEqualTo("welcome");
    }

    @Test
    void theHeaderIsBelievedFromNobodyElse() throws IOException {
        serveTrusting("10.0.0.1");

        assertThat(from(BANNED).logIn("a", "")).isEqualTo("welcome");
    }

    @Test
    void headersThatAreTooLongToReadDoNotHideTheAddress() throws IOException {
        serveTrusting("127.0.0.1");

        assertThatThrownBy(() -> new RawClient(address, "Padding: " + "x".repeat(9000), "X-Forwarded-For: " + BANNED))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aStrangerWhoHoldsAllConnectionsOfAnAddressKeepsOutNeitherItsAdminNorOtherAddresses() throws IOException {
        serveTrusting("127.0.0.1");
        assertThat(from("192.0.2.1").logIn("a", "")).isEqualTo("welcome");
        assertThat(from("192.0.2.1").logIn("b", "")).isEqualTo("welcome");
        for (int silent = 0; silent < ServerLimits.MAX_PENDING_BEYOND_ADDRESS_LIMIT + 10; silent++) {
            from("192.0.2.1");
        }

        assertThat(from("192.0.2.1").logIn("c", "")).contains("max_connections_per_address");
        assertThat(from("192.0.2.1").logIn("ada", PASSWORD)).isEqualTo("welcome");
        assertThat(from("192.0.2.2").logIn("d", "")).isEqualTo("welcome");
    }

    private void serveTrusting(String proxy) throws IOException {
        WorldFolder world = Fields.folder(folder, Fields.map("main", 1, 1));
        Files.writeString(
                folder.resolve("world.toml"), "max_connections_per_address = 2\ntrusted_proxies = ['" + proxy + "']");
        try (WorldStore store = world.open()) {
            store.accounts().put(new Accounts.Account("ada", Passwords.hash(PASSWORD), "ADMIN"));
            store.accounts().ban(new Accounts.Ban(BANNED, ""));
        }
        server = new LiveServer(world, Game.NONE);
        address = server.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    private RawClient from(String forwardedFor) throws IOException {
        RawClient client = new RawClient(address, "X-Forwarded-For: " + forwardedFor);
        clients.add(client);
        return client;
    }
}
