package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.ChunkMeshes;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Adds the meshes of the chunks in view to a scene, and knows which places are drawn. */
final class LiveTiles {
    private final KnownMap map;
    private final MeshHolder holder;
    private final TerrainReadiness firstPicture;
    private ChunkMeshes<Mesh> meshes;

    LiveTiles(KnownMap map, DecodedImages images, MeshHolder holder, TileMesher mesher) {
        this.map = map;
        this.holder = holder;
        firstPicture = new TerrainReadiness(images, holder);
        meshes = map.chunks().meshWith(mesher);
    }

    /** Rebuilds every mesh. */
    void meshWith(TileMesher mesher) {
        meshes = map.chunks().meshWith(mesher);
    }

    void forgetMap() {
        firstPicture.forgetMap();
    }

    void addTo(Scene scene, ShownLevels levels, CameraController camera, double seconds) {
        firstPicture.beginFrame();
        List<ChunkSlot> slots = map.chunks().slots();
        for (int i = 0; i < slots.size(); i++) {
            ChunkPos pos = slots.get(i).pos();
            ChunkMeshes.Entry<Mesh> entry = levels.shows(pos.z()) ? meshes.get(pos.key()) : null;
            Mesh mesh = entry == null ? null : entry.mesh();
            if (entry != null && mesh != null && scene.isInView(mesh) && !isUnderPlaceholder(pos, camera.z())) {
                scene.add(mesh);
                firstPicture.add(mesh);
                if (holder.holds(mesh)) {
                    entry.markUploaded();
                }
            }
        }
        boolean isColumnReady = true;
        for (int z = levels.lowest(); z <= camera.z(); z++) {
            isColumnReady &= !isPlaceholder(camera.cellX(), camera.cellY(), z);
        }
        if (isColumnReady) {
            firstPicture.endFrame(isMeshed(camera.cellX(), camera.cellY(), camera.z()), seconds);
        }
    }

    /** Whether the objects or walls of a chunk would be drawn on black, because its ground is still on its way. */
    boolean isAwaited(long chunk) {
        return !firstPicture.isShown()
                || isPlaceholder(
                        ChunkPos.xOf(chunk) << ChunkPos.SHIFT,
                        ChunkPos.yOf(chunk) << ChunkPos.SHIFT,
                        ChunkPos.zOf(chunk));
    }

    boolean hasFirstPicture() {
        return firstPicture.isShown();
    }

    /** Whether a cell is drawn, and so is the floor under it, which for a flyer is on a lower level. */
    boolean isDrawn(int x, int y, int z, int floorZ) {
        return firstPicture.isShown() && isMeshed(x, y, z) && !isPlaceholder(x, y, floorZ);
    }

    /**
     * Whether a chunk lies under one that has not arrived yet. It is then hidden, so that the missing chunk looks black
     * and not like a hole.
     */
    private boolean isUnderPlaceholder(ChunkPos pos, int cameraZ) {
        for (int z = pos.z() + 1; z <= cameraZ; z++) {
            if (isPlaceholder(pos.minCellX(), pos.minCellY(), z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isPlaceholder(int x, int y, int z) {
        return map.chunks().slot(ChunkPos.keyContaining(x, y, z)) != null && !isMeshed(x, y, z);
    }

    private boolean isMeshed(int x, int y, int z) {
        ChunkMeshes.Entry<Mesh> entry = meshes.get(ChunkPos.keyContaining(x, y, z));
        return entry != null && entry.mesh() != null;
    }
}
