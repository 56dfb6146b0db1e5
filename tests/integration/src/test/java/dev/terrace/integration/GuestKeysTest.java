package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.keys.FileKeyStore;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.Inbox;
import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A guest's name and player belong to whoever has its key. */
class GuestKeysTest {
    private static final CellPos AWAY = new CellPos(3, 4, 0);

    @TempDir
    Path folder;

    private SteppedWorld world;
    private ClientOptions ann;

    @BeforeEach
    void start() {
        world = Fields.world(folder.resolve("world"), 1);
        ann = ClientOptions.of("Ann").withKeys(new FileKeyStore(folder.resolve("keys")));
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann", "aNN", "\uFF21nn"})
    void onlyTheKeyGetsAnOfflineGuestsPlayerHoweverTheNameIsTyped(String name) {
        playAndLeave(ann);
        world.restart();

        GameClient stranger = world.join(stranger(name)).client();
        assertThat(stranger.endReason()).startsWith("the name Ann is taken");
        assertThat(stranger.isNameTaken()).isTrue();

        RemoteActor back =
                world.join(ClientOptions.of(name).withKeys(ann.keys())).self();
        assertThat(back.name()).isEqualTo("Ann");
        assertThat(back.position()).isEqualTo(AWAY);
    }

    @Test
    void theWorldHoldsNoKeyAndTheClientsFilesAreItsOwnersAlone() throws IOException {
        playAndLeave(ann);
        ByteString key = ann.keys().entriesOf("Ann").get(0).key();

        for (Path file : filesIn("world")) {
            assertThat(Files.readString(file, ISO_8859_1))
                    .doesNotContain(LoginKeys.toHex(key), key.toString(ISO_8859_1));
        }
        assertThat(Files.getPosixFilePermissions(folder.resolve("keys")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(Files.getPosixFilePermissions(filesIn("keys").get(0)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aTestMayPlayAnyStoredGuestAndLeavesNoKeyInTheWorldsFolder() throws IOException {
        playAndLeave(ann);

        assertThat(world.join(ClientOptions.of("Ann")).self().position()).isEqualTo(AWAY);
        assertThat(filesIn("world")).noneMatch(file -> file.toString().endsWith(".keys"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFirstLoginThatIsCutShortAtAnyMomentLocksNobodyOut(boolean crash) {
        for (int ticks = 0; ticks < 14; ticks++) {
            ClientOptions seat = stranger("guest" + ticks).withLink(1, Integer.MAX_VALUE);
            SteppedPlayer first = world.connect(seat);
            world.tick(ticks);
            boolean wasIn = first.client().actors().self() != null;
            if (crash) {
                world.crash();
            } else {
                first.cutLink().run();
            }
            world.tick(5);

            if (wasIn) {
                assertThat(world.join(stranger(seat.name())).client().isNameTaken())
                        .isTrue();
            }
            assertThat(world.join(seat).client().endReason())
                    .as("after %d ticks", ticks)
                    .isNull();
        }
    }

    @Test
    void ofTwoFirstLoginsAtOnceOneGetsTheNameForGood() {
        List<ClientOptions> seats = List.of(stranger("Ann"), stranger("ann"));
        List<SteppedPlayer> racers = seats.stream().map(world::connect).toList();
        world.settle();
        assertThat(racers).extracting(racer -> racer.client().isNameTaken()).containsExactly(false, true);
        leave(racers.get(0));

        assertThat(world.join(seats.get(1)).client().isNameTaken()).isTrue();
        assertThat(world.join(seats.get(0)).client().endReason()).isNull();
    }

    @Test
    void twoWindowsOfOneUserThatRaceKeepTheKeyThatWon() {
        List<SteppedPlayer> windows = List.of(world.connect(ann), world.connect(ann));
        world.settle();
        windows.forEach(this::leave);

        assertThat(world.join(ann).client().endReason()).isNull();
    }

    @Test
    void aGuestThatCannotKeepItsKeyIsToldSoAndClaimsNothing() throws IOException {
        Path file = Files.createFile(folder.resolve("a file"));
        TappedClient client = new TappedClient(world, "ws://game.example", "Ann", new FileKeyStore(file));

        assertThat(client.endReason()).startsWith("the key to the name Ann cannot be kept: " + file);
        assertThat(world.join(ann).client().endReason()).isNull();
    }

    @Test
    void aLineThatACrashLeftUnfinishedSpoilsNoOtherKey() throws IOException {
        playAndLeave(ann);
        Files.writeString(filesIn("keys").get(0), "\n0123", StandardOpenOption.APPEND);
        LoginKeyStore.Entry later = new LoginKeyStore.Entry(LoginKeys.random(), "ws://game.example:80/");
        ann.keys().add("Ann", later);

        assertThat(ann.keys().entriesOf("Ann")).hasSize(2).endsWith(later);
        assertThat(world.join(ann).self().position()).isEqualTo(AWAY);
    }

    @Test
    void anAdminsReleaseVoidsTheKeyAndGivesThePlayerToTheNextLogin() {
        playAndLeave(ann);
        SteppedPlayer online = world.join(ann);
        SteppedPlayer admin = world.join(ClientOptions.of("boss").asBuilder());
        online.client().say("/release boss");
        admin.client().say("/release ann");
        admin.client().say("/release nobody");
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);

        assertThat(online.notices()).containsExactly("You have no command /release. Try /help.");
        assertThat(admin.notices())
                .containsExactly(
                        "Released Ann. The next login with that name gets its player.", "nobody has played as nobody");
        assertThat(online.client().endReason()).isEqualTo("the name Ann is no longer this guest's");
        assertThat(world.join(stranger("Ann")).self().position()).isEqualTo(AWAY);
        assertThat(world.join(ann).client().endReason()).contains("is taken");
    }

    @Test
    void theOwnerNeedsNoKeyAndTakesNoNameFromAGuest() {
        playAndLeave(ann);

        SteppedPlayer owner = world.join(stranger("ann").asBuilder());
        assertThat(owner.self().position()).isEqualTo(AWAY);
        leave(owner);

        assertThat(world.join(ann).client().endReason()).isNull();
    }

    @Test
    void theOwnersPlayerIsNotLeftToStrangers() {
        playAndLeave(ann.asBuilder());
        world.server().loginService().setAddress("ws://127.0.0.1:7777");

        assertThat(world.join(stranger("Ann")).client().isNameTaken()).isTrue();
        assertThat(new TappedClient(world, "ws://localhost:7777", "Ann", ann.keys()).endReason())
                .isNull();
    }

    @Test
    void aClientThatSendsNoChallengeGetsItsKeyWithTheWelcome() {
        Wire.Hello.Builder hello =
                Wire.Hello.newBuilder().setVersion(Protocol.VERSION).setName("plain");
        Wire.ServerMessage first = firstAnswerTo(hello);

        assertThat(first.hasWelcome()).isTrue();
        assertThat(firstAnswerTo(hello).getGoodbye().getNameTaken()).isTrue();
        assertThat(firstAnswerTo(hello.setKey(LoginKeys.random())).getGoodbye().getNameTaken())
                .isTrue();
        assertThat(firstAnswerTo(hello.setKey(first.getKey())).hasWelcome()).isTrue();
        assertThat(firstAnswerTo(hello.setKeyChallenge(ByteString.copyFromUtf8("short")))
                        .getGoodbye()
                        .getReason())
                .isEqualTo("a key or a challenge has 32 bytes, not 5");
    }

    private Wire.ServerMessage firstAnswerTo(Wire.Hello.Builder hello) {
        Inbox inbox = new Inbox();
        Link link = LocalLink.to(end -> world.server().accept(end, false)).dial(inbox);
        link.send(Wire.ClientMessage.newBuilder().setHello(hello).build().toByteArray());
        world.tick(10);
        link.close();
        world.settle();
        return inbox.poll().message();
    }

    private static ClientOptions stranger(String name) {
        return ClientOptions.of(name).withKeys(new MemoryKeyStore());
    }

    private void playAndLeave(ClientOptions seat) {
        SteppedPlayer player = world.join(seat);
        world.server().world().player(seat.name()).teleport(AWAY);
        world.settle();
        leave(player);
    }

    private void leave(SteppedPlayer player) {
        player.client().close();
        world.settle();
    }

    private List<Path> filesIn(String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(name))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
