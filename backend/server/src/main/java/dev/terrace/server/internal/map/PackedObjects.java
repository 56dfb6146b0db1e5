package dev.terrace.server.internal.map;

import com.github.luben.zstd.Zstd;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects of an idle map, compressed in memory, so that the game can read them without waiting for a disk. */
final class PackedObjects {
    private final byte[] compressed;
    private final List<MapObject> npcPlaces;

    private PackedObjects(byte[] compressed, List<MapObject> npcPlaces) {
        this.compressed = compressed;
        this.npcPlaces = npcPlaces;
    }

    /** Returns null unless all would come back as they are. Text with half of a surrogate pair, for one, would not. */
    static @Nullable PackedObjects of(List<MapObject> objects) {
        try {
            Wire.BuildNews.ObjectList.Builder list = Wire.BuildNews.ObjectList.newBuilder();
            objects.forEach(object -> list.addPut(ObjectCodec.encode(object)));
            byte[] encoded = list.build().toByteArray();
            return decode(encoded).equals(objects)
                    ? new PackedObjects(Zstd.compress(encoded), npcPlacesAmong(objects))
                    : null;
        } catch (TerraceException pastALimitOfTheCodec) {
            return null;
        }
    }

    static List<MapObject> npcPlacesAmong(Collection<MapObject> objects) {
        return objects.stream()
                .filter(object -> object.role() instanceof Role.Npc)
                .toList();
    }

    List<MapObject> unpack() {
        return decode(Zstd.decompress(compressed));
    }

    /** Those that keep NPCs on the map. The server needs them of every map as it starts. */
    List<MapObject> npcPlaces() {
        return npcPlaces;
    }

    private static List<MapObject> decode(byte[] encoded) {
        return Wire.BuildNews.ObjectList.parseFrom(encoded).getPutList().stream()
                .map(ObjectCodec::decode)
                .toList();
    }
}
