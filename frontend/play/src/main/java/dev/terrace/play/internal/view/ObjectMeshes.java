package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mesh for the objects of each chunk. When one object changes, only its own group is meshed again. */
final class ObjectMeshes {
    private record Group(List<MapObject> objects, Mesh mesh) {}

    private final KnownMap map;
    private final BudgetedMesher mesher;
    private final List<Mesh> meshes = new ArrayList<>();
    private Map<ChunkPos, Group> groups = Map.of();
    private long objectsVersion = -1;
    private long definitionsVersion = -1;

    ObjectMeshes(KnownMap map, BudgetedMesher mesher) {
        this.map = map;
        this.mesher = mesher;
    }

    /** The meshes of all the objects that are known now. After a change of style, call {@link #clear} first. */
    List<Mesh> current(MeshStyle style) {
        if (definitionsVersion != map.definitions().version()) {
            definitionsVersion = map.definitions().version();
            clear();
        }
        if (objectsVersion != map.objects().version()) {
            objectsVersion = map.objects().version();
            regroup(style);
        }
        return meshes;
    }

    void clear() {
        meshes.forEach(mesher::release);
        meshes.clear();
        groups = Map.of();
        objectsVersion = -1;
    }

    private void regroup(MeshStyle style) {
        Map<ChunkPos, Group> old = new HashMap<>(groups);
        Map<ChunkPos, Group> next = new LinkedHashMap<>();
        Mesher.byChunk(map.objects().all()).forEach((pos, objects) -> {
            Group known = old.get(pos);
            Level level = map.definitions().level(pos.z());
            if (known != null && known.objects().equals(objects)) {
                next.put(pos, known);
                old.remove(pos);
            } else if (level != null) {
                next.put(pos, new Group(objects, mesher.meshObjects(pos, objects, level, map.definitions(), style)));
            }
        });
        old.values().forEach(group -> mesher.release(group.mesh()));
        groups = next;
        meshes.clear();
        next.values().forEach(group -> meshes.add(group.mesh()));
    }
}
