package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A guest's name is kept for ever, so one address may claim only so many. */
class NewGuestLimitTest {
    private static final String ADDRESS = "192.0.2.1";
    private static final int MAX_CONNECTIONS = 2;
    private static final int NAMES_AT_ONCE = MAX_CONNECTIONS + ServerLimits.NEW_GUESTS_BEYOND_ADDRESS_LIMIT;
    private static final String REFUSAL = "too many new guests have come from your address";

    @TempDir
    Path folder;

    private SteppedWorld world;

    @BeforeEach
    void start() throws IOException {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        Files.writeString(folder.resolve("world.toml"), "max_connections_per_address = " + MAX_CONNECTIONS);
        world = new SteppedWorld(stored, Game.NONE);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void pastTheLimitOnlyNewNamesFromThatAddressAreRefused() {
        claimAllowedNames(ADDRESS);

        assertThat(refusalOf("Ann", ADDRESS)).startsWith(REFUSAL);
        assertThat(world.keys().entriesOf("Ann")).isEmpty();
        assertThat(refusalOf("guest0", ADDRESS)).isNull();
        assertThat(refusalOf("Ann", "192.0.2.2")).isNull();
    }

    @Test
    void afterAWaitOneMoreNameIsAllowed() {
        claimAllowedNames(ADDRESS);

        world.tick(ServerLimits.SECONDS_PER_NEW_GUEST * ServerLimits.TICKS_PER_SECOND);

        assertThat(refusalOf("Ann", ADDRESS)).isNull();
        assertThat(refusalOf("Bob", ADDRESS)).startsWith(REFUSAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "::1"})
    void loopbackHasNoLimit(String loopback) {
        String address = Addresses.nameOf(loopback);
        claimAllowedNames(address);

        assertThat(refusalOf("Ann", address)).isNull();
    }

    private void claimAllowedNames(String address) {
        for (int i = 0; i < NAMES_AT_ONCE; i++) {
            assertThat(refusalOf("guest" + i, address)).isNull();
        }
    }

    private String refusalOf(String name, String address) {
        GameClient client = world.join(ClientOptions.of(name).from(address)).client();
        String reason = client.endReason();
        client.close();
        world.settle();
        return reason;
    }
}
