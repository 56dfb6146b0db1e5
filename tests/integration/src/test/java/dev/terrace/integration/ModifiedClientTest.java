package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client gains by sending what an honest one never would: nothing. */
class ModifiedClientTest {
    private static final Wire.ClientMessage ASCEND = message(vertical(100, 1));

    private ScenarioWorld stage;
    private SteppedPlayer cheat;

    @BeforeEach
    void takeOff(@TempDir Path folder) {
        String air = IntStream.rangeClosed(1, 20)
                .mapToObj(z -> "level " + z + "\n ____\n")
                .collect(Collectors.joining());
        stage = Scenario.parse("test", "level 0\n ..#.\n" + air + """
                join cheat 0 0 0
                join seen 1 0 0
                join hidden 3 0 0
                grant cheat wings
                cheat ascend -> ok
                wait 10
                """).stageIn(folder);
        cheat = stage.online("cheat");
    }

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void aRepeatedCommandMovesOnce() {
        for (int i = 0; i < 5; i++) {
            send(ASCEND.toByteArray());
        }
        send(message(vertical(99, 1)).toByteArray());

        assertThat(cheat.self().z()).isEqualTo(1);
    }

    @Test
    void aTruncatedCommandEndsTheConnectionAndMovesNobody() {
        byte[] whole = ASCEND.toByteArray();
        for (int length = 1; length < whole.length; length++) {
            send(Arrays.copyOf(whole, length));

            assertThat(cheat.client().endReason()).contains("malformed");
            assertThatItReturnsUnmoved();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, -2, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void aVerticalStepOfAnotherSizeSpoilsItsWholeMessage(int levels) {
        send(message(vertical(100, 1), vertical(101, levels)).toByteArray());

        assertThat(cheat.client().endReason()).isEqualTo("a vertical step is " + levels + ", but must be 1 or -1");
        assertThatItReturnsUnmoved();
    }

    @Test
    void aFloodClimbsNoFasterThanAnHonestPlayer() {
        for (int tick = 0; tick < 40; tick++) {
            for (int i = 0; i < 50; i++) {
                cheat.client().movement().ascend();
            }
            stage.world().tick();
        }

        assertThat(cheat.self().z()).isEqualTo(40 / SimSettings.DEFAULT.stepTicks());
        assertThat(cheat.outcomeOf(50)).isEqualTo("too_fast");
    }

    @Test
    void aFloodOfMessagesEndsTheConnection() {
        for (int i = 0; i <= ServerLimits.MAX_UNREAD_MESSAGES; i++) {
            cheat.sendRaw(message(vertical(100 + i, 1)).toByteArray());
        }
        stage.world().settle();

        assertThat(cheat.client().endReason()).isEqualTo("the client sent too much at once");
        assertThatItReturnsUnmoved();
    }

    @Test
    void hiddenForgedMisplacedAndAbsurdTargetsGetOneAnswer() {
        int seen = cheat.client().actors().named("seen").id();
        int hidden = stage.world().server().players().named("hidden").actor().bodyId();
        int[][] claims = {
            {hidden, 3, 0, 0},
            {seen + 1, 3, 0, 0},
            {seen, 3, 0, 0},
            {seen, 1, 0, 1},
            {999, 0, 0, 0},
            {-1, 0, 0, 0},
            {seen, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE}
        };
        int sequence = 100;
        for (int[] claim : claims) {
            cheat.received().clear();
            Wire.ActorAt.Builder at = Wire.ActorAt.newBuilder()
                    .setId(claim[0])
                    .setX(claim[1])
                    .setY(claim[2])
                    .setDepth(claim[3]);
            send(message(Wire.Command.newBuilder()
                            .setSequence(++sequence)
                            .setInteract(Wire.Interact.newBuilder().setActor(at)))
                    .toByteArray());

            assertThat(Heard.messages(cheat))
                    .containsExactly(Wire.ServerMessage.newBuilder()
                            .addRefused(Wire.Refused.newBuilder()
                                    .setSequence(sequence)
                                    .setCode("not_visible")
                                    .setMessage("You cannot see that."))
                            .setDoneSequence(sequence)
                            .build());
        }
        assertThat(cheat.client().player().target()).isNull();
    }

    @Test
    void aFloodOfTargetsDisclosesNobody() {
        cheat.received().clear();
        for (int id = 2; id < 400; id++) {
            cheat.client().commands().act(ActionType.TARGET, id, new CellPos(3, 0, 0));
            if (id % 50 == 0) {
                stage.world().tick();
            }
        }
        stage.world().settle();

        assertThat(Heard.messages(cheat)).isNotEmpty().allSatisfy(message -> {
            assertThat(message.toBuilder().clearRefused().clearDoneSequence().build())
                    .isEqualTo(Wire.ServerMessage.getDefaultInstance());
            assertThat(message.getRefusedList())
                    .allMatch(refused -> Set.of("not_visible", "too_fast").contains(refused.getCode()));
        });
    }

    @Test
    void noRandomBytesStopTheServerOrReachOtherPlayers() {
        SplittableRandom random = new SplittableRandom(7);
        for (int i = 0; i < 200; i++) {
            byte[] bytes = message(vertical(1000 + i, -1)).toBuilder()
                    .setView(Wire.View.newBuilder().setDistanceCells(64))
                    .addWantedChunks(ValueCodec.encode(CellPos.ORIGIN))
                    .build()
                    .toByteArray();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            send(bytes);
            if (cheat.client().endReason() != null) {
                assertThat(cheat.client().endReason()).isNotEqualTo("the server met an error");
                cheat = stage.world().join(ClientOptions.of("cheat"));
            }
        }

        stage.play("expect hidden misses cheat\nexpect seen at 1 0 0 standing");
    }

    private void assertThatItReturnsUnmoved() {
        cheat = stage.world().join(ClientOptions.of("cheat"));
        assertThat(cheat.self().position()).isEqualTo(CellPos.ORIGIN);
        assertThat(cheat.self().flying()).isTrue();
    }

    private void send(byte[] bytes) {
        cheat.sendRaw(bytes);
        stage.world().settle();
    }

    private static Wire.Command.Builder vertical(int sequence, int levels) {
        return Wire.Command.newBuilder().setSequence(sequence).setVertical(levels);
    }

    private static Wire.ClientMessage message(Wire.Command.Builder... commands) {
        Wire.ClientMessage.Builder message = Wire.ClientMessage.newBuilder();
        Stream.of(commands).forEach(message::addCommands);
        return message.build();
    }
}
