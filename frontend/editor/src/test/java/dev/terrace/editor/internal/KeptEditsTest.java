package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.world.edit.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits that still wait when an editor ends. */
class KeptEditsTest {
    @TempDir
    Path folder;

    @Test
    void theyAreOfferedAtTheNextStartAndEachIsAppliedOnce() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.player.setBytesPerTick(0);
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            world.tick();
            ann.player.cutLink();
            ann.click(2, 2)
                    .use(ToolKind.PLACE, "crate")
                    .click(5, 5)
                    .use(ToolKind.OBJECTS)
                    .drag(5, 5, 7, 7);
            world.quit(ann);

            // The restarted server gives Bob the id that Ann's crate was to have.
            world.stepped.restart();
            EditorDriver bob = world.join("bob");
            assertThat(world.storedAt(1, 1, 0, FLOORS)).isEqualTo("sand");
            bob.use(ToolKind.BRUSH, "moss")
                    .click(1, 1)
                    .use(ToolKind.PLACE, "crate")
                    .click(-3, -3);
            world.settle();
            EditorDriver again = world.join("ann");
            world.createMap(again, "elsewhere");
            assertThat(again.kept.find()).hasSize(4);
            again.kept.apply();
            world.settle();

            assertThat(List.of(world.storedAt(1, 1, 0, FLOORS), world.storedAt(2, 2, 0, FLOORS)))
                    .containsExactly("moss", "sand");
            assertThat(world.stored("main", MapSource::objects))
                    .extracting(object -> object.placement().cells().minX())
                    .containsExactlyInAnyOrder(-3, 7);
            assertThat(again.lastNotice()).isEqualTo("Kept edits that are stored now: 4.");
            assertThat(again.kept.find()).isEmpty();
        }
    }

    @Test
    void theyAreOnDiskSoonWithoutQuittingAndADamagedFileIsLeftAlone() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.player.setBytesPerTick(0);
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            IntStream.range(0, 45).forEach(i -> world.tick());
            world.leave(ann);

            EditorDriver again = world.join("ann");
            assertThat(again.kept.find()).hasSize(1);
            Path file = folder.resolve("ann-edits").toFile().listFiles()[0].toPath();
            byte[] whole = Files.readAllBytes(file);
            for (int i = 0; i < whole.length; i++) {
                byte[] damaged = whole.clone();
                damaged[i] ^= 0x40;
                Files.write(file, damaged);
                assertThat(again.kept.find()).isEmpty();
                assertThat(again.lastNotice()).contains(file.toString(), "cannot be read");
            }
            again.kept.discard();
            assertThat(file).exists();
        }
    }
}
