package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.codec.EditorCodec;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.PresetCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.message.BuilderCursor;
import dev.terrace.protocol.internal.message.CheckReport;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.message.MapList;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TerrainSet;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an editor has been told since it entered its map. Its text is untrusted. Frame thread only. */
public final class EditorFeed {

    private final Map<ChunkPos, Boolean> surveyed = new HashMap<>();
    private final Map<ChunkPos, Boolean> edited = new HashMap<>();
    private final IntArrayFIFOQueue objectIds = new IntArrayFIFOQueue();
    private List<TerrainSet> terrainSets = List.of();
    private MapList maps = MapList.EMPTY;
    private List<BuilderCursor> cursors = List.of();
    private @Nullable MapOutline outline;
    private @Nullable CheckReport findings;
    private @Nullable Integer cleanedChunks;
    private @Nullable List<ListedSnapshot> snapshots;
    private long chunksVersion;
    private final ListedObjects objects;
    private List<Preset> presets = List.of();
    private final MemoryCharges<Object> charges;

    EditorFeed(MemoryCharges<Object> charges) {
        this.charges = charges;
        objects = new ListedObjects(charges);
    }

    public MapList maps() {
        return maps;
    }

    /** Null until the map's levels have all come. */
    public @Nullable MapOutline outline() {
        return outline;
    }

    public List<TerrainSet> terrainSets() {
        return terrainSets;
    }

    public ListedObjects objects() {
        return objects;
    }

    /** The world's templates and choices, once they have been asked for. */
    public List<Preset> presets() {
        return presets;
    }

    public List<BuilderCursor> cursors() {
        return cursors;
    }

    /** The stored chunks of the level that was surveyed last, and those edited since, each with whether it holds a tile. */
    public Map<ChunkPos, Boolean> storedChunks() {
        Map<ChunkPos, Boolean> all = new HashMap<>(surveyed);
        all.putAll(edited);
        return all;
    }

    /** Grows whenever {@link #storedChunks} may have changed. */
    public long chunksVersion() {
        return chunksVersion;
    }

    /** Call it on asking for a survey, which will cover the edits so far. */
    public void expectSurvey() {
        surveyed.putAll(edited);
        edited.clear();
    }

    /** Takes the result of a check. Later calls get nothing until another check ends. */
    public @Nullable CheckReport takeFindings() {
        CheckReport taken = findings;
        findings = null;
        return taken;
    }

    /** Takes the number of chunks that a cleaning removed. Later calls get nothing until another one ends. */
    public @Nullable Integer takeCleanedChunks() {
        Integer taken = cleanedChunks;
        cleanedChunks = null;
        return taken;
    }

    /** Takes the list of snapshots that was asked for. Later calls get nothing until another list comes. */
    public @Nullable List<ListedSnapshot> takeSnapshots() {
        List<ListedSnapshot> taken = snapshots;
        snapshots = null;
        return taken;
    }

    /** Gives up the reserved ids, so that others are asked for. */
    public void dropObjectIds() {
        objectIds.clear();
    }

    public int objectIdsLeft() {
        return objectIds.size();
    }

    /** An id that was reserved for this builder. Throws a {@link TerraceException} if none is left. */
    public int takeObjectId() {
        if (objectIds.isEmpty()) {
            throw new TerraceException("the server has not given an id for another object yet");
        }
        return objectIds.dequeueInt();
    }

    void read(Wire.BuildNews news) {
        Object subject = news.hasTerrainSet() ? terrainSets.size() : news.getKindCase();
        charges.set(subject, MemoryBudget.bytesOf(news));
        switch (news.getKindCase()) {
            case MAPS -> maps = EditorCodec.decode(news.getMaps());
            case OUTLINE -> {
                outline = EditorCodec.decode(news.getOutline());
                long kept = Integer.toUnsignedLong(news.getOutline().getKeptTerrainSets());
                terrainSets = List.copyOf(terrainSets.subList(0, (int) Math.min(kept, terrainSets.size())));
            }
            case TERRAIN_SET ->
                terrainSets = Stream.concat(terrainSets.stream(), Stream.of(MapCodec.decode(news.getTerrainSet())))
                        .toList();
            case CURSORS -> cursors = EditorCodec.decode(news.getCursors());
            case SURVEYED_CHUNKS -> {
                surveyed.clear();
                note(news.getSurveyedChunks(), surveyed);
            }
            case EDITED_CHUNKS -> note(news.getEditedChunks(), edited);
            case FINDINGS -> findings = EditorCodec.decode(news.getFindings());
            case OBJECT_IDS -> {
                int count = WorldLimits.checkRange(
                                "the number of ids",
                                (long) objectIds.size() + news.getObjectIds().getCount(),
                                0,
                                Short.MAX_VALUE)
                        - objectIds.size();
                IntStream.range(0, count)
                        .forEach(i -> objectIds.enqueue(news.getObjectIds().getFirst() + i));
            }
            case SNAPSHOTS -> snapshots = EditorCodec.decode(news.getSnapshots());
            case CLEANED_CHUNKS -> cleanedChunks = news.getCleanedChunks();
            case OBJECT_LIST -> objects.read(news.getObjectList());
            case PRESETS ->
                presets = news.getPresets().getPresetsList().stream()
                        .map(PresetCodec::decode)
                        .toList();
            case KIND_NOT_SET -> {} // A kind from a later server.
        }
    }

    private void note(Wire.BuildNews.Chunks chunks, Map<ChunkPos, Boolean> into) {
        chunks.getFilledList().forEach(at -> into.put(ValueCodec.chunk(at), true));
        chunks.getEmptyList().forEach(at -> into.put(ValueCodec.chunk(at), false));
        chunksVersion++;
        charges.set(ChunkPos.class, (long) MemoryBudget.OVERHEAD_BYTES * (surveyed.size() + edited.size()));
    }
}
