package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.message.BuilderCursor;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private static final List<String> TYPES = List.of("sand", "moss", "crate", "plank-floor");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void randomEditsAllUndoneRestoreEveryChunksHash(int latencyTicks) {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join(ClientOptions.of("ann").withLink(latencyTicks, Integer.MAX_VALUE));
            Map<ChunkPos, ContentHash> before = world.storedHashes();
            Random random = new Random(latencyTicks);
            for (int i = 0; i < 60; i++) {
                work(ann, random, world);
            }
            ann.editor.tools().endGesture();
            world.settle();
            Map<ChunkPos, ContentHash> edited = world.storedHashes();
            List<MapObject> objects = world.stored("main", MapSource::objects);

            // An undo may have to wait for the one before it, so the steps are counted first.
            int steps = ann.state.history().size();
            for (int step = 0; step < steps; step++) {
                ann.editor.tools().undo();
                IntStream.range(0, random.nextInt(3)).forEach(i -> world.tick());
            }
            world.settle();
            assertThat(world.storedHashes()).isEqualTo(before).isNotEqualTo(edited);
            assertThat(world.stored("main", MapSource::objects)).isEmpty();

            IntStream.range(0, steps).forEach(i -> ann.editor.tools().redo());
            world.settle();
            assertThat(world.storedHashes()).isEqualTo(edited);
            assertThat(world.stored("main", MapSource::objects))
                    .isEqualTo(objects)
                    .isNotEmpty();
        }
    }

    @Test
    void twoBuildersAndAPlayerEndWithTheSameWorld() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            List<EditorDriver> builders = List.of(
                    world.join("ann"), world.join(ClientOptions.of("bob").withLink(2, 4000)));
            SteppedPlayer player = world.stepped.join(ClientOptions.of("pat"));
            Random random = new Random(7);
            for (int i = 0; i < 80; i++) {
                work(builders.get(random.nextInt(2)), random, world);
            }
            world.settle();

            assertThat(Stream.of(builders.get(0).player, builders.get(1).player, player)
                            .map(each -> EditorDriver.hashesOf(each.client())))
                    .containsOnly(world.storedHashes());
            assertThat(builders)
                    .allSatisfy(builder -> assertThat(builder.state.map().objects())
                            .isEqualTo(world.stored("main", MapSource::objects)));
            assertThat(builders.get(0).state.map().news().cursors())
                    .extracting(BuilderCursor::builder, BuilderCursor::at)
                    .containsExactly(tuple(
                            "bob", builders.get(1).editor.tools().pointer().cell()));
        }
    }

    @Test
    void undoSparesWhatSomeoneElseChangedEvenIfTheNewsHasNotCome() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            ann.use(ToolKind.PLACE, "crate")
                    .click(5, 5)
                    .use(ToolKind.LINE, "sand")
                    .drag(1, 1, 3, 1);
            world.settle();

            ann.player.setBytesPerTick(0);
            bob.use(ToolKind.BRUSH, "moss").click(2, 1).use(ToolKind.OBJECTS).drag(5, 5, 7, 7);
            world.tick();
            ann.editor.tools().undo();
            ann.editor.tools().undo();
            world.tick();
            ann.player.setBytesPerTick(Integer.MAX_VALUE);
            world.settle();

            assertThat(IntStream.of(1, 2, 3).mapToObj(x -> world.storedAt(x, 1, 0, FLOORS)))
                    .containsExactly("grass", "moss", "grass");
            assertThat(world.stored("main", MapSource::objects)).hasSize(1);
            assertThat(ann.notices.get(ann.notices.size() - 2)).contains("someone else has changed object");
            assertThat(ann.lastNotice()).startsWith("Not undone: add an object.");
        }
    }

    @Test
    void changesOfSeveralKindsAreUndoneAsOneStep() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            Map<ChunkPos, ContentHash> before = world.storedHashes();
            ann.state.history().asOneStep("furnish", () -> {
                ann.use(ToolKind.BRUSH, "sand")
                        .click(5, 5)
                        .use(ToolKind.BRUSH, "moss")
                        .click(5, 5);
                ann.use(ToolKind.PLACE, "crate").click(5, 5);
            });

            ann.editor.tools().undo();
            world.settle();
            assertThat(world.storedHashes()).isEqualTo(before);
            assertThat(world.stored("main", MapSource::objects)).isEmpty();

            ann.editor.tools().redo();
            world.settle();
            assertThat(world.storedAt(5, 5, 0, FLOORS)).isEqualTo("moss");
            assertThat(world.stored("main", MapSource::objects)).hasSize(1);
        }
    }

    @Test
    void undoInMidDragTakesBackThatStrokeAndIgnoresItsRest() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann").use(ToolKind.BRUSH, "sand").click(9, 9);
            world.settle();
            Map<ChunkPos, ContentHash> before = world.storedHashes();

            ann.editor.tools().press(ann.at(1, 1), false);
            world.settle();
            assertThat(world.storedAt(1, 1, 0, FLOORS)).isEqualTo("sand");
            ann.editor.tools().move(ann.at(4, 1));
            ann.editor.tools().undo();
            ann.editor.tools().move(ann.at(4, 6));
            ann.editor.tools().release(ann.at(5, 6));
            world.settle();

            assertThat(world.storedHashes()).isEqualTo(before);
        }
    }

    @Test
    void editsMadeWhileTheLinkIsDownAreKeptAndNoneIsAppliedTwice() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            ann.player.setBytesPerTick(0);
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            world.tick();
            ann.player.cutLink();
            bob.use(ToolKind.BRUSH, "moss").click(1, 1);
            world.tick();
            ann.click(2, 2);
            assertThat(ann.editor.client().isResuming()).isTrue();
            assertThat(ann.editor.client().pendingEdits().size()).isEqualTo(2);
            world.settle();

            assertThat(List.of(world.storedAt(1, 1, 0, FLOORS), world.storedAt(2, 2, 0, FLOORS)))
                    .containsExactly("moss", "sand");
            ann.editor.tools().undo();
            world.settle();
            assertThat(world.storedAt(2, 2, 0, FLOORS)).isEqualTo("grass");
        }
    }

    private static void work(EditorDriver builder, Random random, EditorTestWorld world) {
        builder.state.setLayerId(random.nextInt(3));
        builder.state
                .brushes()
                .setPaint(
                        false,
                        random.nextInt(3) == 0
                                ? builder.terrain(random.nextBoolean() ? "path" : "stone-wall")
                                : Stamp.of(TYPES.get(random.nextInt(TYPES.size()))));
        builder.use(List.of(ToolKind.values()).get(random.nextInt(ToolKind.values().length)));
        // South of the start, so that everyone keeps a place to stand.
        builder.state.select(new CellBox(-30, 3, 30, 30));
        for (int i = 0; i < 3; i++) {
            builder.drag(IntStream.range(0, 6)
                    .map(n -> n % 2 == 0 ? random.nextInt(-20, 20) : random.nextInt(4, 15))
                    .toArray());
        }
        if (random.nextInt(5) == 0) {
            builder.editor.tools().undo();
        }
        IntStream.range(0, random.nextInt(3)).forEach(i -> world.tick());
    }
}
