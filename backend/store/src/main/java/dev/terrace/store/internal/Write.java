package dev.terrace.store.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One part of a commit. Of two writes with equal keys, only the later one matters. */
public sealed interface Write {
    Object key();

    record Definition(MapDefinition map) implements Write {
        @Override
        public Object key() {
            return List.of("map", map.name());
        }
    }

    record Tiles(String map, ChunkPos pos, PackedChunk chunk) implements Write {
        @Override
        public Object key() {
            return keyOf(map, pos);
        }

        public static Object keyOf(String map, ChunkPos pos) {
            return List.of("chunk", map, pos);
        }
    }

    record Memory(String player, String map, ChunkPos pos, PackedMemory content) implements Write {
        @Override
        public Object key() {
            return keyOf(player, map, pos);
        }

        public static Object keyOf(String player, String map, ChunkPos pos) {
            return List.of("memory", player, map, pos);
        }
    }

    /** Puts an object, or removes it if {@code object} is null. */
    record Thing(String map, int id, @Nullable MapObject object) implements Write {
        @Override
        public Object key() {
            return List.of("object", map, id);
        }
    }

    /** Notes that a builder has changed a map, so that an import does not replace it unasked. */
    record BuilderEdit(String map) implements Write {
        @Override
        public Object key() {
            return this;
        }
    }

    /**
     * Notes what a builder changed in an object as it is authored, so that an import can tell that from a game's data. The object itself is
     * written as a {@link Thing}.
     *
     * @param editId of the builder's edit
     * @param before null if the builder made it
     * @param after null if the builder removed it
     */
    record BuilderObject(
            UUID editId,
            String map,
            int id,
            @Nullable MapObject before,
            @Nullable MapObject after) implements Write {
        @Override
        public Object key() {
            return List.of("builder's object", editId, id);
        }
    }

    /** Puts a saved NPC, or removes it if {@code npc} is null. */
    record Npc(String map, UUID id, @Nullable SavedNpc npc) implements Write {
        @Override
        public Object key() {
            return List.of("npc", map, id);
        }
    }

    record Player(ActorState player) implements Write {
        @Override
        public Object key() {
            return keyOf(player.name());
        }

        public static Object keyOf(String name) {
            return List.of("player", name);
        }
    }

    /** Makes a builder's tileset one of the world's, unless one that was imported has its name. */
    record ShareTileset(Tileset tileset) implements Write {
        @Override
        public Object key() {
            return List.of("tileset", tileset.name());
        }
    }

    /** Applies a builder's change to one of the world's tilesets, which it may thereby add or remove. */
    record ChangeTileset(UUID requestId, String name, Edit.SwapTiles swap) implements Write {
        @Override
        public Object key() {
            return List.of("tileset's change", requestId);
        }
    }

    /**
     * Makes all the changes that an import has staged for these maps, or none. It makes none if other maps are staged, or
     * if builders have edited one of them and the import may not replace their work.
     */
    record Swap(List<String> maps) implements Write {
        @Override
        public Object key() {
            return this;
        }
    }

    /** Leaves the maps as they are, and gives the import that has staged these a reason. */
    record RefuseSwap(List<String> maps, String reason) implements Write {
        @Override
        public Object key() {
            return this;
        }
    }

    /** A change to a map's structure. It is its own key, so a later write supersedes it only if the two are equal. */
    sealed interface Structural extends Write {
        @Override
        default Object key() {
            return this;
        }
    }

    /** A change to any number of a level's chunks, which the server need not have in memory. */
    sealed interface LevelRewrite extends Structural {
        String map();

        int z();

        /** What it makes of one chunk of its level, with null for none. A damaged chunk is kept as it is. */
        @Nullable
        PackedChunk applyTo(ChunkPos pos, @Nullable PackedChunk chunk);
    }

    /** Takes a layer's tiles out of a level's chunks. If {@code layerId} is null, it removes all of the level's chunks. */
    record Purge(String map, int z, @Nullable Integer layerId) implements LevelRewrite {
        @Override
        public @Nullable PackedChunk applyTo(ChunkPos pos, @Nullable PackedChunk chunk) {
            if (chunk == null || layerId == null) {
                return null;
            }
            return rewritten(chunk, tiles -> tiles.withoutLayer(layerId));
        }
    }

    /**
     * Gives a level or layer the tiles that a snapshot has of it. Its objects are written as {@link Thing}s, and get back
     * what the snapshot knows of their authors.
     *
     * @param chunks which hold nothing but the part
     * @param objectIds the ids that the part's objects have now, by those that they have in the snapshot
     */
    record Refill(
            String map,
            MapPart part,
            SnapshotContent source,
            Map<ChunkPos, PackedChunk> chunks,
            Map<Integer, Integer> objectIds)
            implements LevelRewrite {
        /** A source is read for one refill alone, and is much quicker to compare than the chunks. */
        @Override
        public Object key() {
            return source;
        }

        @Override
        public int z() {
            return part.z();
        }

        @Override
        public @Nullable PackedChunk applyTo(ChunkPos pos, @Nullable PackedChunk chunk) {
            PackedChunk kept = chunks.get(pos);
            Integer layerId = part.layerId();
            if (kept == null || chunk == null || layerId == null) {
                return kept == null ? chunk : kept;
            }
            return rewritten(
                    chunk,
                    tiles -> new Chunk(Stream.concat(
                                    tiles.withoutLayer(layerId).layers().stream(), kept.unpack().layers().stream())
                            .toList()));
        }
    }

    /** Keeps a snapshot of a map as the writes before this one leave it. A daily one whose key is known is left out. */
    record Snapshot(String map, MapSnapshot.Label label) implements Structural {}

    /**
     * Makes a map what a snapshot holds.
     *
     * @param replaced the label of the snapshot that is kept of the map that is there, or null to add a map unless one has
     *     the name
     */
    record Restore(String map, SnapshotContent content, MapSnapshot.@Nullable Label replaced) implements Structural {}

    /** Removes those of these chunks that hold no tile. */
    record Clean(String map, List<ChunkPos> chunks) implements Structural {}

    /** Adds a map, unless one has its name. */
    record NewMap(MapDefinition map, Map<ChunkPos, PackedChunk> chunks, List<MapObject> objects)
            implements Structural {}

    /** Renames a map, also in the players who are saved on it, unless one has the new name. */
    record RenameMap(String from, String to) implements Structural {}

    /** Deletes a map, and keeps a snapshot of it. */
    record DeleteMap(String map, MapSnapshot.Label label) implements Structural {}

    /** Hands a player over to a map that another server runs. Any store but a cluster's ignores it. */
    record HandOver(String player, MapAddress to) implements Write {
        @Override
        public Object key() {
            return keyOf(player);
        }

        public static Object keyOf(String player) {
            return List.of("hand-over", player);
        }
    }

    /**
     * Leaves what a map has only in memory for the server that is to run it next, or with a null {@code state} notes that this server has
     * taken it over. Any store but a cluster's ignores it.
     */
    record MovingMap(MapAddress map, @Nullable String state) implements Write {
        @Override
        public Object key() {
            return List.of("moving map", map.name());
        }
    }

    /** Puts or removes a value, a timer or an original object of a map. */
    record Entry(String map, MapEntry entry) implements Write {
        @Override
        public Object key() {
            return List.of("entry", map, entry.kind(), entry.name());
        }
    }

    /** Queues a request for another server's map, or removes it from the queue once that has {@code taken} it. */
    record Queued(QueuedRequest queued, boolean taken) implements Write {
        @Override
        public Object key() {
            return List.of("queued request", queued.id());
        }
    }

    /** Adds a delivery, or records what has become of it. */
    record Deliver(Delivery delivery, Delivery.State state) implements Write {
        @Override
        public Object key() {
            return List.of("delivery", delivery.id());
        }
    }

    /** Has the deliveries to a player that were set aside wait again. */
    record Redeliver(String player) implements Write {
        @Override
        public Object key() {
            return this;
        }
    }

    /**
     * A batch of changes to a game's tables, by table and key. A store applies it once, even if its commit is repeated,
     * so a batch must not change once a commit has had it. Nor does it repeat the writes before it, so an empty one
     * follows each write that changes what a map's name stands for.
     */
    record Rows(UUID id, Map<String, Map<String, RowChange>> changesByTable) implements Write {
        @Override
        public Object key() {
            return List.of("rows", id);
        }
    }

    /** Replaces the preset of its kind and name, or removes that if it is empty. */
    record PutPreset(Preset preset) implements Write {
        @Override
        public Object key() {
            return preset.emptied();
        }
    }

    /** Records that an edit was applied. */
    record EditDone(UUID id) implements Write {
        @Override
        public Object key() {
            return id;
        }
    }

    private static PackedChunk rewritten(PackedChunk chunk, UnaryOperator<Chunk> change) {
        try {
            Chunk before = chunk.unpack();
            Chunk after = change.apply(before);
            return after.equals(before) ? chunk : PackedChunk.of(after);
        } catch (TerraceException damaged) {
            // It must not fail its commit, and with that every later one.
            return chunk;
        }
    }
}
