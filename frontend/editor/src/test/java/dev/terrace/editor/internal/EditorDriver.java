package dev.terrace.editor.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.editor.internal.manage.KeptEdits;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.MapPointer;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.ContentHash;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An editor with a mouse that goes from cell to cell. */
final class EditorDriver {
    final SteppedPlayer player;
    final List<String> notices = new ArrayList<>();
    final Editor editor;
    final EditorState state;
    final KeptEdits kept;

    EditorDriver(SteppedPlayer player, Path tilesetLinks) {
        this.player = player;
        player.client().resumeWhenDropped();
        editor = new Editor(player.client(), Runnable::run, player::clockNanos, notices::add, tilesetLinks);
        state = editor.state();
        kept = new KeptEdits(
                player.client(),
                state,
                player::clockNanos,
                tilesetLinks.resolveSibling(player.client().name() + "-edits"));
        state.setView(new CellBox(-20, -15, 20, 15));
    }

    void frame() {
        editor.update();
        kept.update();
        player.client().camera().lookAt(0, 0, state.z(), 32);
    }

    EditorDriver use(ToolKind tool) {
        editor.tools().choose(tool);
        return this;
    }

    EditorDriver use(ToolKind tool, String type) {
        state.brushes().setPaint(false, Stamp.of(type));
        return use(tool);
    }

    EditorDriver undo() {
        editor.tools().undo();
        return this;
    }

    EditorDriver redo() {
        editor.tools().redo();
        return this;
    }

    EditorDriver goTo(String map) {
        if (!state.map().name().equals(map)) {
            state.sender().goTo(map);
        }
        return this;
    }

    String lastNotice() {
        return notices.get(notices.size() - 1);
    }

    MapPointer at(int x, int y) {
        return MapPointer.at(new CellPos(x, y, state.z()));
    }

    /** Through cells that are given as x, y, x, y and so on. */
    EditorDriver drag(int... path) {
        editor.tools().press(at(path[0], path[1]), false);
        for (int i = 2; i < path.length; i += 2) {
            editor.tools().move(at(path[i], path[i + 1]));
        }
        editor.tools().release(at(path[path.length - 2], path[path.length - 1]));
        return this;
    }

    EditorDriver click(int x, int y) {
        return drag(x, y);
    }

    TerrainPaint terrain(String name) {
        return new TerrainPaint(
                state.map().news().terrainSets().stream()
                        .filter(set -> set.name().equals(name))
                        .findAny()
                        .orElseThrow(),
                1);
    }

    static Map<ChunkPos, ContentHash> hashesOf(GameClient client) {
        return client.map().chunks().slots().stream()
                .filter(slot -> !slot.content().chunk().isEmpty())
                .collect(Collectors.toMap(ChunkSlot::pos, slot -> slot.content().hash()));
    }
}
