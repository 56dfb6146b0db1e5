package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logins that all come from one address, as they do behind a proxy that the server was not told of. */
class SharedAddressLoginTest {
    private static final String PASSWORD = "correct horse";
    private static final String HASH = Passwords.hash(PASSWORD);
    private static final String PROXY = "192.0.2.1";
    private static final int TURNS = 6;

    @TempDir
    Path folder;

    private SteppedWorld world;
    private final List<SteppedPlayer> guesses = new ArrayList<>();

    @BeforeEach
    void start() {
        world = Fields.world(folder, 1);
        try (WorldStore store = new WorldFolder(folder).openToRead()) {
            store.accounts().put(new Accounts.Account("boss", HASH, "ADMIN"));
            store.accounts().put(new Accounts.Account("ada", HASH, "PLAYER"));
        }
        useQuickChecks();
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void anAdminOnANewDeviceGetsInAfterAStrangersFailures() {
        guessUntilRefused("nobody");

        assertThat(refusalOf(seat("ada", PASSWORD))).startsWith("too many failed logins");
        assertThat(refusalOf(seat("boss", PASSWORD))).isNull();
    }

    @Test
    void anAdminOnANewDeviceHasItsTurnWhileAStrangerKeepsGuessingAtItsName() {
        guessUntilRefused("nobody");
        keepGuessing(TURNS, 1);

        SteppedPlayer boss = world.connect(seat("boss", PASSWORD));
        keepGuessing(TURNS, (TURNS + 2) * ServerLimits.TICKS_PER_FAILED_ADMIN_LOGIN);

        assertThat(boss.self().name()).isEqualTo("boss");
    }

    @Test
    void guessesAtAnAdminStayBoundedAndThoseBeyondTheQueueAreRefusedAtOnce() {
        guessUntilRefused("nobody");
        guesses.clear();

        keepGuessing(ServerLimits.MAX_WAITING_ADMIN_LOGINS + 1, TURNS * ServerLimits.TICKS_PER_FAILED_ADMIN_LOGIN);

        assertThat(countOf("wrong token")).isEqualTo(TURNS);
        assertThat(countOf("too many failed logins")).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"boss", "ada", "vouched"})
    void aDeviceThatHasLoggedInNeverWaitsEvenAfterARestart(String name) {
        ClientOptions own = seat(name, name.equals("vouched") ? "token" : PASSWORD);
        assertThat(refusalOf(own)).isNull();
        world.restart();
        useQuickChecks();
        guessUntilRefused(name);
        keepGuessing(ServerLimits.MAX_WAITING_ADMIN_LOGINS + 1, 5);

        SteppedPlayer back = world.connect(own);
        world.tick(10);

        assertThat(back.self().name()).isEqualTo(name);
    }

    @Test
    void aDeviceKeyLetsNobodyInAndItsGuessesAreBoundedToo() {
        ClientOptions own = seat("ada", PASSWORD);
        refusalOf(own);
        guessUntilRefused("nobody");
        guesses.clear();

        IntStream.range(0, 20).forEach(i -> guesses.add(world.connect(own.withPassword("guess"))));
        world.settle();

        assertThat(countOf("wrong token")).isEqualTo(ServerLimits.FAILED_LOGINS_PER_DEVICE_KEY);
        assertThat(refusalOf(own.withPassword(""))).contains("belongs to an account");
    }

    /** The game's authenticator refuses the guesses, so that none of them costs a hash. */
    private void useQuickChecks() {
        world.server().world().setAuthenticator((name, secret) -> switch (secret) {
            case "guess" -> throw new TerraceException("wrong token");
            case "token" -> UserRole.PLAYER;
            default -> null;
        });
    }

    private void guessUntilRefused(String name) {
        for (int i = 0; i <= ServerLimits.FAILED_LOGINS_PER_ADDRESS; i++) {
            guesses.add(world.connect(seat(name, "guess")));
        }
        world.tick(5);
    }

    /** Has so many guesses at the admin under way in every tick. */
    private void keepGuessing(int atOnce, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            long open = guesses.stream()
                    .filter(guess -> guess.client().endReason() == null)
                    .count();
            for (long i = open; i < atOnce; i++) {
                guesses.add(world.connect(seat("boss", "guess")));
            }
            world.tick();
        }
    }

    private long countOf(String refusal) {
        return guesses.stream()
                .filter(guess -> String.valueOf(guess.client().endReason()).startsWith(refusal))
                .count();
    }

    private static ClientOptions seat(String name, String password) {
        return ClientOptions.of(name).withPassword(password).from(PROXY).withKeys(new MemoryKeyStore());
    }

    private String refusalOf(ClientOptions seat) {
        return world.join(seat).client().endReason();
    }
}
