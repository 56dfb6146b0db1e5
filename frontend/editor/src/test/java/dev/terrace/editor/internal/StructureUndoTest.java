package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static dev.terrace.editor.internal.EditorTestWorld.THINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.server.game.Game;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Undoing changes to layers, levels and maps. */
class StructureUndoTest {
    @TempDir
    Path folder;

    @Test
    void aRemovedLevelAndLayerComeBackWithWhatTheEditorNeverHeld() {
        try (EditorTestWorld world = new EditorTestWorld(folder, RandomBuilder::withFence, Game.NONE)) {
            EditorDriver ann = world.join("ann");
            ann.editor.structure().addLevel(1);
            ann.editor.structure().changeSettings(now -> new MapSettings(now.spawn(), 1, true));
            world.settle();
            // More chunks than one edit may touch, and all far out of view.
            for (int row = 0; row < 2; row++) {
                int y = 5000 + 64 * row;
                world.stepped.edit(new Edit.SetCells(IntStream.range(0, 150)
                        .mapToObj(i -> new Edit.Cell(
                                new CellPos(32 * i, y, 1),
                                THINGS,
                                TileStack.of(i == 0 ? RandomBuilder.FENCE : "crate")))
                        .toList()));
            }
            ann.state.setLayerId(THINGS);
            ann.use(ToolKind.PLACE, "crate").click(2, 2);
            world.settle();
            Map<String, Object> before = world.contents();
            assertThat(world.stored("main", MapSource::objects)).hasSize(3);

            // The last stroke and the removal are saved by one commit, and the snapshot must have that stroke.
            ann.use(ToolKind.BRUSH, "moss").click(3, 3).editor.structure().removeLayer();
            world.settle();
            ann.editor.structure().removeLevel();
            world.settle();
            assertThat(world.storedHashes().keySet()).allMatch(pos -> pos.z() == 0);
            ann.player.cutLink();
            world.settle();

            ann.undo().undo();
            world.settle();
            assertThat(world.storedAt(3, 3, 1, THINGS)).isEqualTo("moss");
            assertThat(List.of(ann.state.z(), ann.state.layerId())).containsExactly(1, THINGS);
            ann.undo();
            world.settle();
            assertThat(WorldDigest.differences(world.contents(), before)).isEmpty();
            assertThat(ann.notices)
                    .containsExactly(
                            "Undone: remove level 1.", "Undone: remove layer things of level 1.", "Undone: paint.");
        }
    }

    @Test
    void anUndoOrRedoLeavesALayerLevelOrMapThatHoldsAnothersWork() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            world.createMap(ann, "cave");
            ann.editor.structure().addLevel(1);
            ann.editor.structure().addLayer("rugs");
            bob.goTo("cave");
            world.settle();
            bob.editor.levels().goToLevel(1);
            bob.state.setLayerId(ann.state.layerId());
            world.settle();
            Map<String, Object> empty = world.contents();

            // Ann has not heard of the stroke yet, and the store does not have it.
            bob.use(ToolKind.BRUSH, "moss").click(1, 1);
            world.tick();
            for (int tries = 0; tries < 6; tries++) {
                ann.undo();
                world.settle();
            }
            assertThat(ann.state.history().canUndo()).isFalse();
            assertThat(ann.notices)
                    .contains(
                            "Not changed: layer rugs of level 1 holds later work, and is left as it is",
                            "Not done: map cave holds later work, and is left as it is");
            assertThat(WorldDigest.differences(world.contents(), empty))
                    .singleElement()
                    .asString()
                    .startsWith("cave chunk");

            ann.editor.structure().removeLevel();
            ann.undo();
            world.settle();
            bob.editor.levels().goToLevel(1);
            world.settle();
            bob.use(ToolKind.PLACE, "crate").click(2, 2);
            world.settle();
            ann.redo();
            world.settle();
            assertThat(world.stored("cave", MapSource::objects)).hasSize(1);
            assertThat(ann.lastNotice()).isEqualTo("Not redone: remove level 1. The next redo tries it once more.");
        }
    }

    @Test
    void changesToOneLevelThatCrossOnTheWayAreAllKeptAndUndoneApart() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            ann.editor.structure().addLayer("rugs");
            ann.editor
                    .structure()
                    .changeLevel(level -> level.withPolicy(new Policy(true, false, Fog.OPEN, Policy.DAYLIGHT)));
            bob.editor.structure().addLayer("vines");
            bob.editor.structure().changeLevel(level -> level.withPolicy(new Policy(false, false, Fog.OPEN, 40)));
            world.settle();
            assertThat(ann.state.level().policy()).isEqualTo(new Policy(true, false, Fog.OPEN, 40));

            ann.undo().undo();
            world.settle();
            Level level = world.stored("main", MapSource::definition).level(0);
            assertThat(level.policy()).isEqualTo(new Policy(false, false, Fog.OPEN, 40));
            assertThat(level.layers()).extracting(Layer::name).contains("vines").doesNotContain("rugs");
        }
    }

    @Test
    void eachMapKeepsItsHistoryThroughAnothersRenameAndDeletion() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            world.createMap(bob, "cave");
            Map<ChunkPos, ContentHash> meadow = world.storedHashes();
            ann.use(ToolKind.BRUSH, "sand").click(4, 4).goTo("cave");
            world.settle();
            ann.use(ToolKind.BRUSH, "moss").click(9, 7).goTo("main");
            world.settle();

            ann.undo();
            world.settle();
            assertThat(world.storedHashes()).isEqualTo(meadow);
            ann.goTo("cave");
            world.settle();
            bob.editor.requests().rename("cave", "grotto");
            world.settle();
            bob.editor.requests().delete("grotto");
            world.settle();
            assertThat(ann.lastNotice()).startsWith("Map grotto was deleted, and you are on main.");
            bob.undo();
            world.settle();
            assertThat(bob.state.map().name()).isEqualTo("grotto");

            ann.undo();
            world.settle();
            assertThat(ann.state.map().name()).isEqualTo("grotto");
            assertThat(ann.editor.highlight().takeFocus(new CellBox(100, 100, 120, 120)))
                    .isEqualTo(new CellPos(9, 7, 0));
            CellPos cell = new CellPos(9, 7, 0);
            assertThat(world.<TileStack>stored(
                            "grotto", map -> map.chunk(cell.chunk()).get(FLOORS, cell.indexInChunk())))
                    .isEqualTo(TileStack.EMPTY);
        }
    }

    @Test
    void aDeletionWhoseAnswerWasLostCanBeUndone() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            world.createMap(ann, "cave");
            Map<String, Object> before = world.contents();

            ann.player.setBytesPerTick(0);
            ann.editor.requests().delete("cave");
            world.tick();
            ann.player.cutLink();
            world.settle();
            assertThat(ann.state.map().news().maps().names()).containsExactly("main");

            ann.undo();
            world.settle();
            assertThat(world.contents()).isEqualTo(before);
        }
    }
}
