package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the History tab does. */
class SnapshotHistoryTest {
    @TempDir
    Path folder;

    @Test
    void aRenamedMapKeepsItsSnapshots() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            world.createMap(ann, "cave");
            ann.editor.snapshots().take("bare");
            world.settle();
            ann.editor.requests().rename("cave", "mine");
            world.settle();
            Map<String, Object> bare = world.contents();
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            world.settle();

            List<ListedSnapshot> listed = list(world, ann);
            assertThat(listed).extracting(ListedSnapshot::map).containsOnly("mine");
            ann.editor
                    .snapshots()
                    .restore(listed.stream()
                            .filter(ListedSnapshot::named)
                            .findAny()
                            .orElseThrow());
            world.settle();
            assertThat(world.contents()).isEqualTo(bare);
        }
    }

    @Test
    void aSnapshotIsTakenLookedAtRestoredAndTheRestoreUndone() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            SnapshotBrowser snapshots = ann.editor.snapshots();
            ann.use(ToolKind.BRUSH, "sand").click(1, 1);
            snapshots.take("beach");
            world.settle();
            Map<String, Object> beach = world.contents();
            bob.use(ToolKind.BRUSH, "moss").click(1, 1);
            world.settle();
            Map<String, Object> later = world.contents();

            ListedSnapshot named = list(world, ann).get(1);
            assertThat(snapshots.listed())
                    .extracting(ListedSnapshot::reason)
                    .containsExactly(
                            "before bob's first change of the day", "beach", "before ann's first change of the day");
            snapshots.view(named);
            world.settle();
            assertThat(ann.state.map().at(new LayerCell(new CellPos(1, 1, 0), FLOORS)))
                    .isEqualTo(TileStack.of("sand"));
            ann.use(ToolKind.BRUSH, "moss").click(2, 2);
            assertThat(ann.lastNotice()).contains("this is a snapshot");
            ann.state.sender().send(Edit.setCell(CellPos.ORIGIN, FLOORS, TileStack.EMPTY));
            world.settle();
            assertThat(ann.lastNotice()).contains("a snapshot cannot be changed");

            snapshots.restore(named);
            world.settle();
            assertThat(world.contents()).isEqualTo(beach);
            assertThat(ann.state.map().name()).isEqualTo("main");
            ann.undo();
            world.settle();
            assertThat(world.contents()).isEqualTo(later);

            ann.redo();
            world.settle();
            bob.use(ToolKind.BRUSH, "moss").click(5, 5);
            world.settle();
            ann.undo();
            world.settle();
            assertThat(world.storedAt(5, 5, 0, FLOORS)).isEqualTo("moss");
            world.stepped.tickUntil(() -> world.stepped.server().maps().all().size() == 1);
        }
    }

    @Test
    void theDaysSnapshotHoldsTheMapAsItWasAndIsTakenOnceAcrossARestart() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            Map<String, Object> morning = world.contents();
            EditorDriver ann = world.join("ann").use(ToolKind.BRUSH, "sand").click(1, 1);
            world.settle();
            world.stepped.restart();
            ann.click(2, 2);
            world.settle();
            assertThat(world.storedAt(2, 2, 0, FLOORS)).isEqualTo("sand");

            assertThat(list(world, ann)).hasSize(1);
            ann.editor.snapshots().restore(list(world, ann).get(0));
            world.settle();
            assertThat(world.contents()).isEqualTo(morning);
        }
    }

    @Test
    void editsAreNotRefusedWhileALargeSnapshotIsBeingStored() {
        Queue<Runnable> heldBack = new ArrayDeque<>();
        AtomicBoolean slow = new AtomicBoolean();
        Executor disk = task -> {
            if (slow.get()) {
                heldBack.add(task);
            } else {
                task.run();
            }
        };
        try (EditorTestWorld world = new EditorTestWorld(folder, UnaryOperator.identity(), Game.NONE, disk)) {
            EditorDriver ann = world.join("ann").use(ToolKind.BRUSH, "sand");
            slow.set(true);
            ann.click(1, 1);
            IntStream.range(0, 10 * GameWorld.TICKS_PER_SECOND).forEach(i -> world.tick());
            ann.click(2, 2);
            world.tick();
            slow.set(false);
            heldBack.forEach(Runnable::run);
            world.settle();

            assertThat(ann.notices).isEmpty();
            assertThat(world.storedAt(2, 2, 0, FLOORS)).isEqualTo("sand");
        }
    }

    private static List<ListedSnapshot> list(EditorTestWorld world, EditorDriver builder) {
        builder.editor.snapshots().outdate();
        builder.editor.snapshots().refresh();
        world.settle();
        return builder.editor.snapshots().listed();
    }
}
