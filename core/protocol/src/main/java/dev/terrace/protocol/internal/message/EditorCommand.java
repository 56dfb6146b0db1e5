package dev.terrace.protocol.internal.message;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.space.CellPos;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an editor can ask of the server, apart from edits. */
public sealed interface EditorCommand {
    /** Moves the builder's actor to a cell of a map, or to the map's spawn if the cell is null. */
    record GoTo(String map, @Nullable CellPos at) implements EditorCommand {}

    /** A piece of an upload. An offset of 0 starts a new upload, and any other is the size of what came before. */
    record UploadPart(int offsetBytes, ByteString data) implements EditorCommand {}

    /** Stores the upload, which is a PNG image. */
    record StoreImage() implements EditorCommand {}

    /**
     * Adds the upload to the world. It is a whole map, whose name is free and whose images are stored.
     *
     * @param keepAs the key of the snapshot that is taken of the new map
     */
    record CreateMap(UUID keepAs) implements EditorCommand {}

    /**
     * Applies the upload, which is a swap of tiles, to a tileset of the world and to each map that has it. With an empty name
     * it applies to this map's tiles that are of no tileset.
     */
    record ChangeTileset(String name) implements EditorCommand {}

    /** Asks for the tiles of one of the {@link MapOutline#unsentTilesets}. */
    record SendTileset(String name) implements EditorCommand {}

    record RenameMap(String from, String to) implements EditorCommand {}

    /**
     * Deletes a map, and keeps a snapshot of it under the key {@code keepAs}.
     *
     * @param unchangedSince if not null, the map must be the builder's, and as in the snapshot with this key
     */
    record DeleteMap(String map, UUID keepAs, @Nullable UUID unchangedSince) implements EditorCommand {}

    /** Puts a snapshot in the place of the builder's map. The other keys are as in {@link DeleteMap}. */
    record RestoreMap(
            String map,
            UUID snapshot,
            UUID keepAs,
            @Nullable UUID unchangedSince) implements EditorCommand {}

    /** Adds a snapshot to the world as a map, whose name must be free. */
    record ReviveMap(String map, UUID snapshot) implements EditorCommand {}

    /**
     * Keeps a snapshot of the builder's map under a name.
     *
     * @param keepAs the key to give it if it is for an undo, or null to keep it for good
     */
    record TakeSnapshot(String name, @Nullable UUID keepAs) implements EditorCommand {}

    /** Asks for the {@link ListedSnapshot snapshots} of a map, and of the maps that are gone. */
    record ListSnapshots(String map) implements EditorCommand {}

    /** Moves the builder to a copy of a snapshot, which takes no edit. */
    record ViewSnapshot(UUID snapshot) implements EditorCommand {}

    /** Lists the stored chunks of a level. */
    record SurveyLevel(int z) implements EditorCommand {}

    /** Removes the map's empty chunks, except where its generator would make land. */
    record Clean() implements EditorCommand {}

    /** Asks for a {@link CheckReport}. */
    record Check() implements EditorCommand {}

    /** Asks for ids that only this builder may give to new objects. */
    record ReserveObjectIds(int count) implements EditorCommand {}

    /** Asks for the world's presets. */
    record ListPresets() implements EditorCommand {}

    /** Replaces the preset of its kind and name, or removes that if it is empty. */
    record PutPreset(Preset preset) implements EditorCommand {}
}
