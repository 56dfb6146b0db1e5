package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingDeque;
import org.jspecify.annotations.Nullable;

/**
 * A mesh for each wall cell near the camera, built by the workers. A cell that has changed shows its old mesh until the
 * new one is ready.
 */
@SuppressWarnings("ReferenceEquality") // A changed cell or level is a new instance.
final class WallMeshes {
    /** Meshes are kept this far beyond the view, so that walking to and fro does not rebuild them. */
    private static final int KEPT_MARGIN_CELLS = 3 * ChunkPos.SIDE_CELLS;

    private record Address(int z, long key) {}

    private static final class Entry {
        @Nullable
        WallCell cell;

        @Nullable
        Level level;

        @Nullable
        Mesh mesh;

        boolean busy;
    }

    private final KnownMap map;
    private final BudgetedMesher mesher;
    private final Executor workers;
    private final ChangeDetector inputs = new ChangeDetector();
    private final Queue<Runnable> results = new LinkedBlockingDeque<>();
    private final List<Mesh> meshes = new ArrayList<>();
    private Map<Address, Entry> entries = new LinkedHashMap<>();
    private long changes;

    WallMeshes(KnownMap map, BudgetedMesher mesher, Executor workers) {
        this.map = map;
        this.mesher = mesher;
        this.workers = workers;
    }

    /** The meshes that are finished. After a change of style, call {@link #clear} first. */
    List<Mesh> current(MeshStyle style, CameraController cameraController, ShownLevels levels) {
        for (Runnable result; (result = results.poll()) != null; changes++) {
            result.run();
        }
        int x = cameraController.cellX() >> ChunkPos.SHIFT << ChunkPos.SHIFT;
        int y = cameraController.cellY() >> ChunkPos.SHIFT << ChunkPos.SHIFT;
        int reach = ((cameraController.camera().reachCells() >> ChunkPos.SHIFT) + 3) << ChunkPos.SHIFT;
        inputs.begin()
                .add(changes)
                .add(map.walls().version())
                .add(map.definitions().version());
        if (inputs.add(x)
                .add(y)
                .add(reach)
                .add(levels.lowest())
                .add(levels.highest())
                .changed()) {
            refresh(style, Point.cornerOf(x, y), reach, levels);
        }
        return meshes;
    }

    void clear() {
        meshes.forEach(mesher::release);
        meshes.clear();
        entries.clear();
        changes++;
    }

    private void refresh(MeshStyle style, Point middle, int reachCells, ShownLevels levels) {
        Map<Address, Entry> old = entries;
        entries = new LinkedHashMap<>();
        for (int z = levels.lowest(); z <= levels.highest(); z++) {
            Level level = map.definitions().level(z);
            for (WallCell cell : map.walls().cells(z)) {
                Address address = new Address(z, cell.key());
                int marginCells = old.containsKey(address) ? KEPT_MARGIN_CELLS : 0;
                if (level != null && isWithin(cell, middle, reachCells + marginCells)) {
                    Entry entry = Objects.requireNonNullElseGet(old.remove(address), Entry::new);
                    entries.put(address, entry);
                    meshIfStale(address, entry, cell, level, style);
                }
            }
        }
        old.values().forEach(entry -> replace(entry, null));
        meshes.clear();
        entries.values().stream()
                .map(entry -> entry.mesh)
                .filter(Objects::nonNull)
                .forEach(meshes::add);
    }

    private void meshIfStale(Address address, Entry entry, WallCell cell, Level level, MeshStyle style) {
        if (entry.busy || (entry.cell == cell && entry.level == level)) {
            return;
        }
        entry.busy = true;
        entry.cell = cell;
        entry.level = level;
        workers.execute(() -> {
            try {
                Mesh mesh = mesher.meshWalls(cell, level, style);
                results.add(() -> finish(address, entry, mesh));
            } catch (RuntimeException failure) {
                results.add(() -> {
                    throw failure;
                });
            }
        });
    }

    private void finish(Address address, Entry entry, Mesh mesh) {
        entry.busy = false;
        if (entries.get(address) == entry) {
            replace(entry, mesh);
        } else {
            mesher.release(mesh);
        }
    }

    private void replace(Entry entry, @Nullable Mesh mesh) {
        if (entry.mesh != null) {
            mesher.release(entry.mesh);
        }
        entry.mesh = mesh;
    }

    private static boolean isWithin(WallCell cell, Point middle, int reachCells) {
        long reach = (long) reachCells * Point.SUBUNITS_PER_CELL + cell.grid().sideSubunits();
        return Math.abs(cell.origin().x() - middle.x()) <= reach
                && Math.abs(cell.origin().y() - middle.y()) <= reach;
    }
}
