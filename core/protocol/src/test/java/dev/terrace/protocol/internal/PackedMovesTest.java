package dev.terrace.protocol.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PackedMovesTest {
    private record Told(int id, PackedMoves.Precision precision, Direction facing, int x, int y) {}

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void movesOfEverySizeAreReadAsTheyWereWritten() {
        PackedMoves moves = new PackedMoves();
        for (int tick = 0; tick < 300; tick++) {
            List<Told> sent = new ArrayList<>();
            for (int id = random.nextInt(3); id < 20 * tick; id += 1 + Math.abs(anyNumber(10))) {
                PackedMoves.Precision precision =
                        List.of(PackedMoves.Precision.values()).get(random.nextInt(3));
                Direction facing = Direction.ALL.get(random.nextInt(8));
                boolean turns = random.nextBoolean();
                boolean tellsFacing = turns || precision != PackedMoves.Precision.ROUNDED;
                Told move = new Told(id, precision, tellsFacing ? facing : null, anyNumber(23), anyNumber(23));
                PackedMoves.Move packed = new PackedMoves.Move(precision, facing, turns, move.x(), move.y());
                if (packed.code() > 0 && random.nextBoolean()) {
                    moves.add(id, packed.code());
                } else {
                    moves.add(id, packed);
                }
                sent.add(move);
            }
            ServerMessageWriter out = new ServerMessageWriter();
            moves.flushTo(out);

            assertThat(read(MessageParser.fromServer(out.finish()).getActorMoves()))
                    .isEqualTo(sent);
        }
    }

    @ParameterizedTest
    @EnumSource(PackedMoves.Precision.class)
    void aMoveEndsInTheTrueCellAndWithinItsError(PackedMoves.Precision precision) {
        for (int i = 0; i < 2000; i++) {
            long actual = anyNumber(22);
            long expected = anyNumber(22);

            long told = precision.corrected(expected, precision.correction(expected, actual));

            assertThat(Math.abs(told - actual)).isLessThanOrEqualTo(precision.maxErrorSubunits());
            assertThat(Point.cellOf(told)).isEqualTo(Point.cellOf(actual));
        }
    }

    @ParameterizedTest
    @CsvSource({"d5, cut off", "00, cut off", "0000000080, too long", "f1ff, precision", "00010000b0, an actor's id"})
    void malformedMovesAreRefused(String hex, String cause) {
        assertThatThrownBy(() -> read(ByteString.fromHex(hex)))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining(cause);
    }

    private static List<Told> read(ByteString packed) {
        List<Told> read = new ArrayList<>();
        PackedMoves.read(packed, (id, precision, facing, x, y) -> read.add(new Told(id, precision, facing, x, y)));
        return read;
    }

    private int anyNumber(int mostBits) {
        int bound = 1 << random.nextInt(mostBits);
        return random.nextInt(-bound, bound);
    }
}
