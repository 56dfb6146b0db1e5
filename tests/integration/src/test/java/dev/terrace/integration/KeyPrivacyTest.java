package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.KeyExchange;
import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client shows a key to the world that gave it, wherever that has moved, and to nobody else. */
class KeyPrivacyTest {
    @TempDir
    Path folder;

    private final LoginKeyStore keys = new MemoryKeyStore();
    private SteppedWorld world;

    @BeforeEach
    void start() {
        world = Fields.world(folder.resolve("home"), 1);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    /** Every dial reaches the true world here, as it would through a hostile server that passes all messages on. */
    @ParameterizedTest
    @CsvSource({
        // Where the key was given, where the world says it is now, what the client dials, and whether it shows the key.
        "wss://game.example, '', WSS://Game.Example:443/, true",
        "ws://127.0.0.1:7777, ws://127.0.0.1:8888, ws://localhost:8888, true",
        "wss://one.example, wss://two.example, wss://two.example, true",
        "wss://game.example, '', wss://hostile.example, false",
        "wss://game.example, '', ws://game.example:443, false",
        "wss://host.example/a, '', wss://host.example/b, false",
        "wss://one.example, wss://one.example, wss://hostile.example, false",
        "ws://127.0.0.1:7777, ws://127.0.0.1:7777, ws://127.0.0.1:8888, false",
        "wss://proxied.example, ws://127.0.0.1:7777, ws://127.0.0.1:7777, false"
    })
    void aTrueProofCountsOnlyAtTheAddressOfTheKeyOrOfTheProof(String given, String own, String dialled, boolean shown) {
        ByteString key = firstVisit(given);
        world.server().loginService().setAddress(own);

        TappedClient visit = new TappedClient(world, dialled, "Ann", keys);

        assertThat(visit.hasSent(key)).isEqualTo(shown);
        assertThat(visit.endReason() == null).isEqualTo(shown);
    }

    @Test
    void aServerThatPutsItsOwnAddressToAnothersProofGetsNothing() {
        ByteString key = firstVisit("wss://game.example");
        ByteString challenge = LoginKeys.random();
        Wire.KeyRequest forged = Wire.KeyRequest.newBuilder()
                .setProof(LoginKeys.proofOf(LoginKeys.hashOf(key), challenge, "wss://game.example"))
                .setAddress("wss://hostile.example")
                .build();

        assertThat(new KeyExchange(keys, "Ann", TappedClient.dialerFor("wss://hostile.example"))
                        .answer(forged, challenge, true))
                .isEqualTo(ByteString.EMPTY);
    }

    @Test
    void worldsThatTakeTurnsAtOneAddressEachSeeOnlyTheirOwnKey() {
        String address = "ws://127.0.0.1:7777";
        ByteString key = firstVisit(address);
        try (SteppedWorld other = Fields.world(folder.resolve("other"), 1)) {
            for (int visits = 0; visits < 2; visits++) {
                TappedClient visit = new TappedClient(other, address, "Ann", keys);
                assertThat(visit.endReason()).isNull();
                assertThat(visit.hasSent(key)).isFalse();
            }
        }

        assertThat(new TappedClient(world, address, "Ann", keys).endReason()).isNull();
    }

    @Test
    void noServerCanFillTheDiskWithKeys() {
        KeyExchange exchange = new KeyExchange(keys, "Ann", TappedClient.dialerFor("wss://hostile.example"));
        IntStream.range(0, ClientLimits.MAX_NEW_KEYS).forEach(i -> exchange.keep(LoginKeys.random()));

        assertThatThrownBy(() -> exchange.keep(LoginKeys.random())).hasMessage("the server gave more than 64 keys");
    }

    private ByteString firstVisit(String address) {
        assertThat(new TappedClient(world, address, "Ann", keys).endReason()).isNull();
        return keys.entriesOf("Ann").get(0).key();
    }
}
