package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountsTest {
    private static final String PASSWORD = "correct hörse";
    private static final String HASH = Passwords.hash(PASSWORD);
    private static final ClientOptions ZOE =
            ClientOptions.of("Zoë").withPassword(PASSWORD).from("192.0.2.1");

    @TempDir
    Path folder;

    private SteppedWorld world;
    private WorldStore store;

    @BeforeEach
    void start() {
        world = Fields.world(folder, 1);
        store = new WorldFolder(folder).openToRead();
        store.accounts().put(new Accounts.Account("Zoë", HASH, "BUILDER"));
    }

    @AfterEach
    void stop() {
        store.close();
        world.close();
    }

    @Test
    void aPasswordIsStoredAsASaltedArgon2idHash() {
        assertThat(HASH).startsWith("$argon2id$v=19$m=19456,t=2,p=1$").isNotEqualTo(Passwords.hash(PASSWORD));
        assertThatThrownBy(() -> Passwords.hash("short")).hasMessageContaining("from 8 to 4096");
    }

    @Test
    void anAccountGivesItsRoleAndItsSpellingHoweverItIsTyped() {
        SteppedPlayer zoe = world.join(ClientOptions.of("ZOE\u0308").withPassword("correct ho\u0308rse"));

        assertThat(zoe.self().name()).isEqualTo("Zoë");
        assertThat(zoe.client().isBuilder()).isTrue();
        assertThat(world.join(ClientOptions.of("guest")).client().isBuilder()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "zoË", "Zoe\u0308", "\uFF3Aoë"})
    void aGuestCannotTakeAnAccountsName(String name) {
        assertThat(refusalOf(ClientOptions.of(name))).contains("belongs to an account");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë\u3164", "Zo\uFE0Fë", "192.0.2.1"})
    void aNameThatPassesForSomethingElseIsRefused(String name) {
        assertThat(refusalOf(ClientOptions.of(name))).startsWith("a name has");
    }

    @Test
    void aWrongPasswordAndAnUnknownAccountGetOneAnswer() {
        assertThat(refusalOf(ZOE.withPassword("wrong")))
                .isEqualTo(refusalOf(ClientOptions.of("nobody").withPassword("wrong")))
                .isEqualTo("the name or the password is wrong");
    }

    @Test
    void guessingIsThrottledEvenAllAtOnceButLocksNobodyElseOut() {
        List<SteppedPlayer> guesses = IntStream.range(0, 20)
                .mapToObj(i -> world.connect(
                        ClientOptions.of("n" + i).withPassword("guess").from("192.0.2.66")))
                .toList();
        world.settle();

        assertThat(guesses)
                .filteredOn(guess -> guess.client().endReason().contains("is wrong"))
                .hasSize(ServerLimits.FAILED_LOGINS_PER_ADDRESS);
        assertThat(refusalOf(ZOE.from("192.0.2.66"))).startsWith("too many failed logins");
        assertThat(refusalOf(ZOE)).isNull();
        world.tick(ServerLimits.SECONDS_PER_FAILED_LOGIN * ServerLimits.TICKS_PER_SECOND);
        assertThat(refusalOf(ZOE.from("192.0.2.66"))).isNull();
    }

    @Test
    void guessesFromManyAddressesLockAnAccountButNotOnADeviceThatHasLoggedIn() {
        world.join(ZOE);
        for (int i = 0; i < ServerLimits.FAILED_LOGINS_PER_NAME; i++) {
            world.connect(
                    ZOE.withPassword("guess").withKeys(new MemoryKeyStore()).from("198.51.100." + i));
        }
        world.settle();

        assertThat(refusalOf(ZOE.withKeys(new MemoryKeyStore()).from("192.0.2.2")))
                .startsWith("too many failed logins");
        assertThat(refusalOf(ZOE)).isNull();
    }

    @Test
    void aRushOfRightPasswordsFromOneAddressAllGetIn() {
        world.server().world().setAuthenticator((name, secret) -> secret.equals("token") ? UserRole.PLAYER : null);
        List<SteppedPlayer> classroom = IntStream.range(0, 3 * ServerLimits.FAILED_LOGINS_PER_ADDRESS)
                .mapToObj(i -> world.connect(ClientOptions.of("n" + i)
                        .withPassword(i == 0 ? "typo" : "token")
                        .from("192.0.2.66")))
                .toList();
        world.tick(20);

        assertThat(classroom.get(0).client().endReason()).contains("is wrong");
        assertThat(classroom.subList(1, classroom.size()))
                .allSatisfy(pupil -> assertThat(pupil.self().name()).startsWith("n"))
                .allMatch(pupil -> pupil.client().endReason() == null);
    }

    @Test
    void anAccountIsOnlineInOnePlace() {
        SteppedPlayer first = world.join(ZOE);
        SteppedPlayer second = world.join(ZOE);

        assertThat(first.client().endReason()).isEqualTo("the player logged in from another place");
        assertThat(second.self().position()).isEqualTo(first.self().position());
    }

    @Test
    void aBanOrAChangedAccountPutsOutThoseWhoAreOnline() {
        SteppedPlayer zoe = world.join(ZOE);
        SteppedPlayer named = world.join(ClientOptions.of("Troll"));
        SteppedPlayer placed = world.join(ClientOptions.of("other").from("192.0.2.66"));
        SteppedPlayer innocent = world.join(ClientOptions.of("innocent").from("192.0.2.67"));
        world.tick(50);
        store.accounts().ban(new Accounts.Ban("troll", "spam"));
        store.accounts().ban(new Accounts.Ban("192.0.2.66", ""));
        store.accounts().put(new Accounts.Account("Zoë", HASH, "PLAYER"));
        world.tick(25);

        assertThat(Stream.of(zoe, named, placed, innocent)
                        .map(player -> player.client().endReason()))
                .containsExactly(
                        "the account Zoë has changed; log in again", "you are banned: spam", "you are banned", null);
        assertThat(refusalOf(ClientOptions.of("TROLL"))).isEqualTo("you are banned: spam");
        assertThat(world.join(ZOE).client().isBuilder()).isFalse();
        assertThat(store.accounts().pardon("Troll")).isTrue();
        assertThat(refusalOf(ClientOptions.of("Troll"))).isNull();
    }

    @Test
    void joinsAndLeavesAreLoggedWithTheirAddresses() {
        PrintStream usual = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            world.join(ZOE).client().close();
            world.settle();
        } finally {
            System.setErr(usual);
        }

        assertThat(log.toString(UTF_8)).contains("Zoë joined from 192.0.2.1", "Zoë left from 192.0.2.1: ");
    }

    @Test
    void aWorldCanTurnGuestsAway() throws IOException {
        Files.writeString(folder.resolve("world.toml"), "guests = false");
        world.restart();

        assertThat(refusalOf(ClientOptions.of("guest"))).contains("takes no guests");
        assertThat(refusalOf(ZOE)).isNull();
    }

    @Test
    void aGamesAuthenticatorComesFirstAndItsFailureLetsNobodyIn() {
        world.server().world().setAuthenticator((name, secret) -> switch (secret) {
            case "token" -> UserRole.ADMIN;
            case "expired" -> throw new TerraceException("the token has expired");
            case "" -> throw new IllegalStateException("the database password is hunter2");
            default -> null;
        });

        assertThat(world.join(ClientOptions.of("a").withPassword("token"))
                        .client()
                        .isBuilder())
                .isTrue();
        assertThat(refusalOf(ClientOptions.of("b").withPassword("expired"))).isEqualTo("the token has expired");
        assertThat(refusalOf(ClientOptions.of("c"))).isEqualTo("the server cannot check logins just now");
        assertThat(refusalOf(ZOE)).isNull();
    }

    @Test
    void aClientThatNeverSaysHelloOrKeepsFloodingIsDropped() {
        List<String> heard = new ArrayList<>();
        LocalLink.to(link -> world.server().accept(link, "192.0.2.1")).dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                heard.add(MessageParser.fromServer(message).getGoodbye().getReason());
            }

            @Override
            public void onClosed(String reason) {}
        });
        SteppedPlayer flooder = world.connect(ClientOptions.of("flooder"));
        world.tick(10);
        for (int tick = 0; tick < ServerLimits.HELLO_TIMEOUT_TICKS; tick++) {
            IntStream.range(0, 20).forEach(i -> flooder.sendRaw(new byte[0]));
            world.tick();
        }

        assertThat(heard).containsExactly("the client took too long to log in");
        assertThat(flooder.client().endReason()).isEqualTo("the client kept sending too much");
    }

    private String refusalOf(ClientOptions seat) {
        return world.join(seat).client().endReason();
    }
}
