package dev.terrace.editor.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.tool.Pointer;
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
final class Builder {
    final SteppedPlayer player;
    final List<String> notices = new ArrayList<>();
    final Editor editor;
    final Bench bench;

    Builder(SteppedPlayer player, Path tilesetLinks) {
        this.player = player;
        player.client().resumeWhenDropped();
        editor = new Editor(player.client(), Runnable::run, player::clockNanos, notices::add, tilesetLinks);
        bench = editor.bench();
        bench.setView(new CellBox(-20, -15, 20, 15));
    }

    void frame() {
        editor.update();
        player.client().camera().lookAt(0, 0, bench.z(), 32);
    }

    Builder use(ToolKind tool) {
        editor.choose(tool);
        return this;
    }

    Builder use(ToolKind tool, String type) {
        bench.setInk(false, Stamp.of(type));
        return use(tool);
    }

    Pointer at(int x, int y) {
        return Pointer.at(new CellPos(x, y, bench.z()));
    }

    /** Through cells that are given as x, y, x, y and so on. */
    Builder drag(int... path) {
        editor.press(at(path[0], path[1]), false);
        for (int i = 2; i < path.length; i += 2) {
            editor.move(at(path[i], path[i + 1]));
        }
        editor.release(at(path[path.length - 2], path[path.length - 1]));
        return this;
    }

    Builder click(int x, int y) {
        return drag(x, y);
    }

    TerrainInk terrain(String name) {
        return new TerrainInk(
                bench.map().news().terrainSets().stream()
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
