package dev.terrace.play.internal.view;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import java.util.List;
import java.util.function.Consumer;

/** Meshes objects and walls, and books each mesh in the client's budget, since one can be far larger than what it shows. */
record BudgetedMesher(Mesher mesher, MemoryBudget.Account account, Consumer<Mesh> recycle) {
    static final String USE = "meshes of objects and walls";

    /** A mesh has a dozen arrays and lists, even if it has no quad. */
    private static final int EMPTY_MESH_BYTES = 3 * MemoryBudget.OVERHEAD_BYTES;

    Mesh meshObjects(ChunkPos pos, List<MapObject> objects, Level level, TileTypes types, MeshStyle style) {
        return charged(mesher.meshObjects(pos, objects, level, types, style));
    }

    /** Any thread may call it. */
    Mesh meshWalls(WallCell cell, Level level, MeshStyle style) {
        return charged(mesher.meshWalls(cell, level, style));
    }

    void release(Mesh mesh) {
        account.refund(EMPTY_MESH_BYTES + mesh.heapBytes());
        recycle.accept(mesh);
    }

    private Mesh charged(Mesh mesh) {
        account.spend(EMPTY_MESH_BYTES + mesh.heapBytes());
        return mesh;
    }
}
