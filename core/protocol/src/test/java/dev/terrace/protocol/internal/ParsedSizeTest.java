package dev.terrace.protocol.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import java.util.Collections;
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

    @Test
    void emptyMessagesCannotFillTheHeap() {
        byte[] bytes = Wire.ClientMessage.newBuilder()
                .addAllEdits(Collections.nCopies(100_000, Wire.Edit.getDefaultInstance()))
                .build()
                .toByteArray();
        long heapBytes = MessageParser.parsedBytesFromClient(bytes);

        assertThat(heapBytes).isGreaterThan(32L * 100_000);
        assertThat(Wire.ClientMessage.parseFrom(bytes, heapBytes).getEditsCount())
                .isEqualTo(100_000);
        assertThatThrownBy(() -> Wire.ClientMessage.parseFrom(bytes, heapBytes - 1))
                .hasMessageContaining("once parsed");
    }

    @Test
    void unknownFieldsAreNotKept() {
        // A hello that holds only the field 999.
        byte[] sent = ByteString.fromHex("0a03b83e01").toByteArray();

        assertThat(MessageParser.fromClient(sent).getHello()).isEqualTo(Wire.Hello.getDefaultInstance());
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
}
