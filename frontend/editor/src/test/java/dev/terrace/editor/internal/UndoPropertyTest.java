package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two builders make random changes of every kind. Undone, latest first, each gives back the world that it found. */
@Tag("slow")
class UndoPropertyTest {

    private record Step(
            String kind, EditorDriver builder, String mapBefore, String mapAfter, Map<String, Object> before) {}

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("terrace.undoSeeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomChangesAllUndoneRestoreTheWorldAndAllRedoneBringItBack(long seed, @TempDir Path folder) {
        try (EditorTestWorld world = new EditorTestWorld(folder, RandomBuilder::withFence, Game.NONE)) {
            List<EditorDriver> builders = List.of(world.join("ann"), world.join("bob"));
            Map<String, Object> start = world.contents();
            List<Step> steps = build(world, builders, new Random(seed));
            Map<String, Object> end = world.contents();

            assertThat(steps.stream().map(Step::kind).distinct()).hasSizeGreaterThan(20);

            for (int i = steps.size() - 1; i >= 0; i--) {
                Step step = steps.get(i);
                repeat(world, step.builder(), step.mapAfter(), EditorDriver::undo);
                assertThat(WorldDigest.differences(world.contents(), step.before()))
                        .as("undoing %s: %s", step.kind(), step.builder().notices)
                        .isEmpty();
            }
            assertThat(WorldDigest.differences(world.contents(), start)).isEmpty();
            assertThat(builders).noneMatch(builder -> builder.state.history().canUndo());

            steps.forEach(step -> repeat(world, step.builder(), step.mapBefore(), EditorDriver::redo));
            assertThat(WorldDigest.differences(world.contents(), end)).isEmpty();
        }
    }

    private static List<Step> build(EditorTestWorld world, List<EditorDriver> builders, Random random) {
        RandomBuilder work = new RandomBuilder(world, random);
        List<Step> steps = new ArrayList<>();
        Map<String, Object> before = world.contents();

        for (String kind : work.shuffledKinds()) {
            EditorDriver builder = builders.get(random.nextInt(builders.size()));
            work.wander(builder, kind);
            String map = builder.state.map().name();
            int size = builder.state.history().size();
            work.change(builder, kind);

            Map<String, Object> after = world.contents();
            if (builder.state.history().size() == size) {
                assertThat(WorldDigest.differences(after, before))
                        .as("%s, which was no step", kind)
                        .isEmpty();
            } else {
                assertThat(builder.state.history().size())
                        .as("the steps after %s", kind)
                        .isEqualTo(size + 1);
                steps.add(new Step(kind, builder, map, builder.state.map().name(), before));
            }
            before = after;
        }
        return steps;
    }

    private static void repeat(EditorTestWorld world, EditorDriver builder, String map, Consumer<EditorDriver> action) {
        if (!builder.state.map().name().equals(map)) {
            builder.goTo(map);
            world.settle();
        }
        builder.notices.clear();
        action.accept(builder);
        world.settle();
    }
}
