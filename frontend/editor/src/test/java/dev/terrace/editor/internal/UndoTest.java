package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.Site.FLOORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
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
        try (Site site = new Site(folder)) {
            Builder ann = site.join(ClientOptions.of("ann").withLink(latencyTicks, Integer.MAX_VALUE));
            Map<ChunkPos, ContentHash> before = site.storedHashes();
            Random random = new Random(latencyTicks);
            for (int i = 0; i < 60; i++) {
                work(ann, random, site);
            }
            ann.editor.endGesture();
            site.settle();
            Map<ChunkPos, ContentHash> edited = site.storedHashes();
            List<MapObject> objects = site.stored("main", MapSource::objects);

            int steps = 0;
            for (; ann.bench.history().canUndo(); steps++) {
                ann.editor.undo();
                IntStream.range(0, random.nextInt(3)).forEach(i -> site.tick());
            }
            site.settle();
            assertThat(site.storedHashes()).isEqualTo(before).isNotEqualTo(edited);
            assertThat(site.stored("main", MapSource::objects)).isEmpty();

            IntStream.range(0, steps).forEach(i -> ann.editor.redo());
            site.settle();
            assertThat(site.storedHashes()).isEqualTo(edited);
            assertThat(site.stored("main", MapSource::objects))
                    .isEqualTo(objects)
                    .isNotEmpty();
        }
    }

    @Test
    void twoBuildersAndAPlayerEndWithTheSameWorld() {
        try (Site site = new Site(folder)) {
            List<Builder> builders =
                    List.of(site.join("ann"), site.join(ClientOptions.of("bob").withLink(2, 4000)));
            SteppedPlayer player = site.world.join(ClientOptions.of("pat"));
            Random random = new Random(7);
            for (int i = 0; i < 80; i++) {
                work(builders.get(random.nextInt(2)), random, site);
            }
            site.settle();

            assertThat(Stream.of(builders.get(0).player, builders.get(1).player, player)
                            .map(each -> Builder.hashesOf(each.client())))
                    .containsOnly(site.storedHashes());
            assertThat(builders)
                    .allSatisfy(builder -> assertThat(
                                    builder.player.client().map().objects().all())
                            .isEqualTo(site.stored("main", MapSource::objects)));
            assertThat(builders.get(0).bench.map().news().cursors())
                    .extracting(Wire.BuildNews.Cursor::getBuilder, cursor -> ValueCodec.cell(cursor.getAt()))
                    .containsExactly(
                            tuple("bob", builders.get(1).editor.pointer().cell()));
        }
    }

    @Test
    void undoSparesWhatSomeoneElseChangedEvenIfTheNewsHasNotCome() {
        try (Site site = new Site(folder)) {
            Builder ann = site.join("ann");
            Builder bob = site.join("bob");
            ann.use(ToolKind.PLACE, "crate")
                    .click(5, 5)
                    .use(ToolKind.LINE, "sand")
                    .drag(1, 1, 3, 1);
            site.settle();

            ann.player.setBytesPerTick(0);
            bob.use(ToolKind.BRUSH, "moss").click(2, 1).use(ToolKind.OBJECTS).drag(5, 5, 7, 7);
            site.tick();
            ann.editor.undo();
            ann.editor.undo();
            site.tick();
            ann.player.setBytesPerTick(Integer.MAX_VALUE);
            site.settle();

            assertThat(IntStream.of(1, 2, 3).mapToObj(x -> site.storedAt(x, 1, 0, FLOORS)))
                    .containsExactly("grass", "moss", "grass");
            assertThat(site.stored("main", MapSource::objects)).hasSize(1);
            assertThat(ann.notices).singleElement().asString().contains("someone else has changed object");
        }
    }

    @Test
    void undoInMidDragTakesBackThatStrokeAndIgnoresItsRest() {
        try (Site site = new Site(folder)) {
            Builder ann = site.join("ann").use(ToolKind.BRUSH, "sand").click(9, 9);
            site.settle();
            Map<ChunkPos, ContentHash> before = site.storedHashes();

            ann.editor.press(ann.at(1, 1), false);
            site.settle();
            assertThat(site.storedAt(1, 1, 0, FLOORS)).isEqualTo("sand");
            ann.editor.move(ann.at(4, 1));
            ann.editor.undo();
            ann.editor.move(ann.at(4, 6));
            ann.editor.release(ann.at(5, 6));
            site.settle();

            assertThat(site.storedHashes()).isEqualTo(before);
        }
    }

    @Test
    void editsMadeWhileTheLinkIsDownAreKeptAndNoneIsAppliedTwice() {
        try (Site site = new Site(folder)) {
            Builder ann = site.join("ann");
            Builder bob = site.join("bob");
            ann.player.setBytesPerTick(0);
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            site.tick();
            ann.player.cutLink();
            bob.use(ToolKind.BRUSH, "moss").click(1, 1);
            site.tick();
            ann.click(2, 2);
            assertThat(ann.editor.client().isResuming()).isTrue();
            assertThat(ann.editor.client().pendingEdits()).isEqualTo(2);
            site.settle();

            assertThat(List.of(site.storedAt(1, 1, 0, FLOORS), site.storedAt(2, 2, 0, FLOORS)))
                    .containsExactly("moss", "sand");
            ann.editor.undo();
            site.settle();
            assertThat(site.storedAt(2, 2, 0, FLOORS)).isEqualTo("grass");
        }
    }

    private static void work(Builder builder, Random random, Site site) {
        builder.bench.setLayerId(random.nextInt(3));
        builder.bench.setInk(
                false,
                random.nextInt(3) == 0
                        ? builder.terrain(random.nextBoolean() ? "path" : "stone-wall")
                        : Stamp.of(TYPES.get(random.nextInt(TYPES.size()))));
        builder.use(List.of(ToolKind.values()).get(random.nextInt(ToolKind.values().length)));
        // South of the start, so that everyone keeps a place to stand.
        builder.bench.select(new CellBox(-30, 3, 30, 30));
        for (int i = 0; i < 3; i++) {
            builder.drag(IntStream.range(0, 6)
                    .map(n -> n % 2 == 0 ? random.nextInt(-20, 20) : random.nextInt(4, 15))
                    .toArray());
        }
        if (random.nextInt(5) == 0) {
            builder.editor.undo();
        }
        IntStream.range(0, random.nextInt(3)).forEach(i -> site.tick());
    }
}
