package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.protocol.internal.LoginKeys;
import org.junit.jupiter.api.Test;

class LoginIdentityTest {
    private static final String SERVER = "wss://game.example:443/";

    @Test
    void aGuestWhoWasGivenANumberTriesThatNameFirstButOnlyAtThatServer() {
        LoginKeyStore keys = new MemoryKeyStore();
        keys.add("Robin 3", new LoginKeyStore.Entry(LoginKeys.random(), SERVER));
        LoginIdentity robin = new LoginIdentity("Robin", "", true, keys);

        assertThat(robin.namesToTry(SERVER)).startsWith("Robin 3", "Robin", "Robin 2", "Robin 4");
        assertThat(robin.namesToTry("wss://other.example:443/")).startsWith("Robin", "Robin 2", "Robin 3");
        assertThat(new LoginIdentity("Robin", "", false, keys).namesToTry(SERVER))
                .containsExactly("Robin");
    }
}
