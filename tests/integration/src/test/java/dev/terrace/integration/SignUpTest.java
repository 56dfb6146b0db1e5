package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guest who is playing makes itself an account. */
class SignUpTest {
    private static final String PASSWORD = "correct horse";
    private static final String MADE = "made";

    @TempDir
    Path folder;

    private final List<String> answers = new ArrayList<>();
    private SteppedWorld world;

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void theGuestPlaysOnAndAnotherDeviceGetsTheSamePlayer() throws IOException {
        start("sign_up = true");
        SteppedPlayer ann = world.join(ClientOptions.of("Ann"));
        CellPos spawn = ann.self().position();
        ann.client().movement().walkTo(spawn.x() + 2, spawn.y());

        assertThat(signUp(ann, "short")).contains("8");
        assertThat(signUp(ann, PASSWORD)).isEqualTo(MADE);
        world.tick(3 * ServerLimits.TICKS_PER_SECOND);
        assertThat(ann.client().endReason()).isNull();
        assertThat(ann.client().signUp().isOffered()).isFalse();

        SteppedPlayer phone =
                world.join(ClientOptions.of("ann").withPassword(PASSWORD).withKeys(new MemoryKeyStore()));
        assertThat(phone.self().position().x()).isEqualTo(spawn.x() + 2);
        assertThat(phone.client().isBuilder()).isFalse();
        assertThat(phone.client().signUp().isOffered()).isFalse();
        assertThat(world.join(ClientOptions.of("Ann")).client().endReason()).contains("belongs to an account");
    }

    @Test
    void itIsOffByDefaultEvenForAClientThatAsksAnyway() throws IOException {
        start("");
        SteppedPlayer ann = world.join(ClientOptions.of("Ann"));
        assertThat(signUp(ann, PASSWORD)).isEqualTo("you cannot sign up here");

        ann.sendRaw(Wire.ClientMessage.newBuilder()
                .setSignUp(Wire.SignUp.newBuilder().setPassword(PASSWORD))
                .build()
                .toByteArray());
        world.settle();
        assertThat(accountNames()).isEmpty();
    }

    @Test
    void anAddressMaySignUpOnlySoOften() throws IOException {
        start("sign_up = true\nmax_connections_per_address = 1");
        assertThat(signUp(world.join(ClientOptions.of("Ann").from("127.0.0.1")), PASSWORD))
                .isEqualTo(MADE);
        SteppedPlayer bob = world.join(ClientOptions.of("Bob").from("127.0.0.1"));
        assertThat(signUp(bob, PASSWORD)).startsWith("too many sign-ups");

        world.tick(ServerLimits.SECONDS_PER_SIGN_UP * ServerLimits.TICKS_PER_SECOND);
        bob.client().say("/signup " + PASSWORD);
        world.settle();
        assertThat(accountNames()).containsExactly("Ann", "Bob");
    }

    @Test
    void anImitatorCannotPutAGuestOutBySigningUp() throws IOException {
        start("sign_up = true");
        SteppedPlayer bob = world.join(ClientOptions.of("Bob"));
        SteppedPlayer imitator = world.join(ClientOptions.of("B0b"));

        assertThat(signUp(imitator, PASSWORD)).contains("looks like another guest's");
        world.tick(3 * ServerLimits.TICKS_PER_SECOND);
        assertThat(bob.client().endReason()).isNull();
        assertThat(imitator.client().endReason()).isNull();
    }

    @Test
    void aGuestWhoseNameHasJustBecomeAnAdminsDoesNotGetThatAccount() throws IOException {
        start("sign_up = true");
        SteppedPlayer ann = world.join(ClientOptions.of("Ann"));
        try (WorldStore store = new WorldFolder(folder).openToRead()) {
            Accounts.Account admin = new Accounts.Account("Ann", Passwords.hash("another password"), "ADMIN");
            store.accounts().put(admin);

            assertThat(signUp(ann, PASSWORD)).isNotEqualTo(MADE);
            assertThat(ann.client().endReason()).isNotNull();
            assertThat(store.accounts().find("Ann")).isEqualTo(admin);
        }
    }

    @Test
    void aClientThatMissedTheAnswerGetsInWithItsNewPassword() throws IOException {
        start("sign_up = true");
        SteppedPlayer ann = world.join(ClientOptions.of("Ann"));
        try (WorldStore store = new WorldFolder(folder).openToRead()) {
            // This is what the client finds if an earlier connection's request went through.
            store.accounts().put(new Accounts.Account("Ann", Passwords.hash(PASSWORD), "PLAYER"));
        }

        assertThat(signUp(ann, PASSWORD)).isEqualTo(MADE);
        assertThat(ann.client().endReason()).isNull();
        assertThat(ann.client().isResuming()).isFalse();
    }

    private void start(String settings) throws IOException {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        Files.writeString(folder.resolve("world.toml"), settings);
        world = new SteppedWorld(stored, Game.NONE);
    }

    private String signUp(SteppedPlayer player, String password) {
        answers.clear();
        player.client().signUp().request(password, refusal -> answers.add(refusal == null ? MADE : refusal));
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        assertThat(answers).hasSize(1);
        return answers.get(0);
    }

    private List<String> accountNames() {
        try (WorldStore store = new WorldFolder(folder).openToRead()) {
            return store.accounts().all().stream().map(Accounts.Account::name).toList();
        }
    }
}
