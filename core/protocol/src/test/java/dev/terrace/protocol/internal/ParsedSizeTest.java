package dev.terrace.protocol.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.UnknownFieldSet;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ParsedSizeTest {
    @Test
    void theLargestEditOfTheShortestTilesFitsAnyHeap() {
        Wire.SetCells.Cell.Builder cell = Wire.SetCells.Cell.newBuilder()
                .setAt(Wire.Address.getDefaultInstance())
                .addAllStack(Collections.nCopies(
                        9, Wire.Tile.newBuilder().setType("t").build()));
        Wire.ClientMessage.Builder message = Wire.ClientMessage.newBuilder();
        message.addEditsBuilder()
                .getSetCellsBuilder()
                .addAllCells(Collections.nCopies(WorldLimits.MAX_CELLS_PER_EDIT, cell.build()));
        byte[] bytes = message.build().toByteArray();

        assertThat(bytes.length).isGreaterThan(Protocol.MAX_EDIT_BYTES);
        assertThat(MessageParser.parsedBytesFromClient(bytes)).isLessThan(24 << 20);
    }

    /** Short messages are parsed unmeasured on the strength of this, so it must hold for every type that is added. */
    @Test
    void noTwoBytesGrowMoreThanIsAssumed() {
        assertThat(Wire.getDescriptor().getMessageTypes().stream().flatMap(ParsedSizeTest::withNested))
                .allSatisfy(type -> assertThat(ParsedSize.ofEmpty(type) + ParsedSize.LIST_BYTES)
                        .isLessThanOrEqualTo(2 * ParsedSize.MAX_GROWTH));
    }

    @Test
    void unknownFieldsAreNotKept() {
        UnknownFieldSet unknown = UnknownFieldSet.newBuilder()
                .addField(999, UnknownFieldSet.Field.newBuilder().addVarint(1).build())
                .build();
        Wire.ClientMessage sent = Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder().setUnknownFields(unknown))
                .build();

        assertThat(MessageParser.fromClient(sent.toByteArray()).getHello()).isEqualTo(Wire.Hello.getDefaultInstance());
    }

    @Test
    void measuringStopsAtTheLimitOfNesting() {
        Wire.Property nested = Wire.Property.getDefaultInstance();
        for (int depth = 0; depth < Protocol.MAX_NESTING; depth++) {
            nested = Wire.Property.newBuilder()
                    .setItems(Wire.Property.Members.newBuilder().addMembers(nested))
                    .build();
        }
        byte[] bytes =
                Wire.ClientMessage.newBuilder().addGameMessages(nested).build().toByteArray();

        assertThatThrownBy(() -> MessageParser.parsedBytesFromClient(bytes)).hasMessageContaining("nested more than");
    }

    private static Stream<Descriptor> withNested(Descriptor type) {
        return Stream.concat(Stream.of(type), type.getNestedTypes().stream().flatMap(ParsedSizeTest::withNested));
    }
}
