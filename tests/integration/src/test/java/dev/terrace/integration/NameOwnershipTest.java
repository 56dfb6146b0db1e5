package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of a name and its player as accounts come and go, and which names pass for others. */
class NameOwnershipTest {
    private static final String PASSWORD = "correct horse";
    private static final String HASH = Passwords.hash(PASSWORD);
    private static final CellPos AWAY = new CellPos(3, 4, 0);

    @TempDir
    Path folder;

    private SteppedWorld world;
    private WorldStore store;

    @BeforeEach
    void start() {
        world = Fields.world(folder, 1);
        store = new WorldFolder(folder).openToRead();
        world.server().world().setAuthenticator((name, secret) -> secret.equals("token") ? UserRole.PLAYER : null);
    }

    @AfterEach
    void stop() {
        store.close();
        world.close();
    }

    @Test
    void anAccountMadeForAGuestKeepsItsPlayerWhateverTheLetterCase() {
        SteppedPlayer guest = joinAndWalkAway(ClientOptions.of("Vip"));
        addAccount("VIP");
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);

        assertThat(guest.client().endReason()).isNotNull();
        assertThat(refusalOf(ClientOptions.of("Vip"))).contains("belongs to an account");
        assertThat(world.join(ClientOptions.of("vip").withPassword(PASSWORD))
                        .self()
                        .position())
                .isEqualTo(AWAY);
    }

    @Test
    void aRemovedAccountsPlayerIsClosedUntilItIsReleased() {
        joinAndWalkAway(ClientOptions.of("vip"));
        addAccount("vip");
        assertThatThrownBy(() -> store.accounts().release("vip")).hasMessageStartingWith("vip is an account");
        store.accounts().remove("VIP");

        assertThat(Stream.of(
                                ClientOptions.of("vip"),
                                ClientOptions.of("Vip"),
                                ClientOptions.of("vip").withPassword("token"))
                        .map(this::refusalOf))
                .containsOnly("the name vip is taken, and closed until an admin releases it");
        assertThat(refusalOf(ClientOptions.of("v\u0456p"))).contains("looks like");

        store.accounts().release("vip");
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        assertThat(world.join(ClientOptions.of("vip")).self().position()).isEqualTo(AWAY);
    }

    @Test
    void aNameThatTheGameVouchesForIsTakenFromItsGuestAndClosedToGuests() {
        SteppedPlayer squatter = world.join(ClientOptions.of("bob"));
        SteppedPlayer bob = world.join(ClientOptions.of("Bob").withPassword("token"));
        assertThat(squatter.client().endReason()).isNotNull();
        bob.client().close();
        world.restart();

        assertThat(refusalOf(ClientOptions.of("bob"))).contains("belongs to an account");
        assertThat(refusalOf(ClientOptions.of("b\u043Eb"))).contains("looks like");
    }

    @ParameterizedTest
    @CsvSource({
        "Bob, B\u043Eb",
        "bob, \u0412\u041E\u0412",
        "Bob, B0b",
        "Alice, AIice",
        "Ivan, \u0456van",
        "Ivan, lvan",
        "Mia, rnia",
        "Ada, \u0391da"
    })
    void aLookAlikeOfAnAccountsNameIsRefused(String account, String imitation) {
        addAccount(account);

        assertThat(Stream.of(
                                ClientOptions.of(imitation),
                                ClientOptions.of(imitation).withPassword("token"))
                        .map(this::refusalOf))
                .containsOnly(
                        "the name " + imitation + " looks like that of the account " + account + "; choose another");
    }

    @Test
    void namesThatMerelyDifferLittleOrUseAnotherScriptAreLetIn() {
        Stream.of("Kai", "Zoë", "Bob").forEach(this::addAccount);

        assertThat(Stream.of("Kal", "Zoe", "Bob2", "Борис", "さくら")
                        .map(ClientOptions::of)
                        .map(this::refusalOf))
                .containsOnlyNulls();
    }

    @Test
    void aGuestThatImitatesANewAccountIsPutOut() {
        SteppedPlayer imitator = world.join(ClientOptions.of("B\u043Eb"));
        addAccount("Bob");
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);

        assertThat(imitator.client().endReason()).contains("looks like");
    }

    @Test
    void anAdminsCommandsReachAGuestCalledMeButGiveItNothingByMistake() {
        SteppedPlayer admin = world.join(ClientOptions.of("boss").asBuilder());
        SteppedPlayer guest = world.join(ClientOptions.of("me"));

        Stream.of("/fly me on", "/fly ME off", "/kick me").forEach(admin.client()::say);
        world.settle();

        assertThat(admin.notices()).containsExactly("Flight for boss: on.", "Flight for me: off.");
        assertThat(guest.client().endReason()).isEqualTo("an admin sent you away");
        assertThat(admin.client().endReason()).isNull();
    }

    private void addAccount(String name) {
        store.accounts().put(new Accounts.Account(name, HASH, "PLAYER"));
    }

    private SteppedPlayer joinAndWalkAway(ClientOptions seat) {
        SteppedPlayer player = world.join(seat);
        world.server().world().player(seat.name()).teleport(AWAY);
        world.settle();
        return player;
    }

    private String refusalOf(ClientOptions seat) {
        return world.join(seat).client().endReason();
    }
}
