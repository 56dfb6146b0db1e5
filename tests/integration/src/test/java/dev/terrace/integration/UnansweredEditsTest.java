package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnansweredEditsTest {
    @Test
    void aBuildersUnansweredEditsAreBoundedByTheirSize(@TempDir Path folder) {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer builder = world.join(ClientOptions.of("builder").asBuilder());
            Edit large = new Edit.SetCells(Collections.nCopies(
                    1500, new Edit.Cell(CellPos.ORIGIN, 0, new TileStack(List.of(Tile.of("t".repeat(500)))))));

            for (int editsAtOnce : List.of(3, 2)) {
                for (int i = 0; i < editsAtOnce; i++) {
                    builder.sendRaw(Wire.ClientMessage.newBuilder()
                            .addEdits(EditCodec.encode(UUID.randomUUID(), large))
                            .build()
                            .toByteArray());
                }
                world.settle();
            }

            assertThat(Heard.messages(builder).stream().flatMap(message -> message.getEditResultsList().stream()))
                    .hasSize(5)
                    .filteredOn(result -> result.getRefusal().equals("more than 2 MiB of your edits are unanswered"))
                    .hasSize(1);
        }
    }
}
