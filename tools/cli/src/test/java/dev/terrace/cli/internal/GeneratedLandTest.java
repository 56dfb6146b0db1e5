package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.generate.internal.GeneratedMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedLandTest {
    @Test
    void aChunkThatWasEmptiedStaysEmptyForCheckAndRender(@TempDir Path folder) {
        assertThat(Main.commandLine().execute("generate", "archipelago", folder.toString(), "--seed", "1"))
                .isZero();
        ChunkPos emptied = new ChunkPos(0, 0, 0);
        try (WorldStore store = new WorldFolder(folder).open()) {
            store.commit(1, List.of(new Write.Tiles("main", emptied, PackedChunk.EMPTY)));
            MapSource land = GeneratedMap.of(store.map("main"));

            assertThat(land.chunk(emptied).isEmpty()).isTrue();
            assertThat(land.chunk(new ChunkPos(1, 0, 0)).isEmpty()).isFalse();
        }
    }
}
