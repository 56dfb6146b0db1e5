package dev.terrace.editor.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A stepped world with a meadow of the built-in tiles, and builders in it. */
final class EditorTestWorld implements AutoCloseable {
    static final int FLOORS = 0;
    static final int THINGS = 2;

    final WorldFolder folder;
    final SteppedWorld stepped;
    private final List<EditorDriver> builders = new ArrayList<>();

    EditorTestWorld(Path path) {
        this(path, UnaryOperator.identity(), Game.NONE);
    }

    EditorTestWorld(Path path, UnaryOperator<MapDefinition> change, Game game) {
        this(path, change, game, Runnable::run);
    }

    EditorTestWorld(Path path, UnaryOperator<MapDefinition> change, Game game, Executor disk) {
        folder = new WorldFolder(path.resolve("world"));
        BuiltInArt art = BuiltInArt.load();
        MemoryMap map = new MemoryMap();
        art.images().values().forEach(map::putAsset);
        map.set(CellShapes.box(new CellBox(-12, -12, 12, 12), 0).stream()
                .map(cell -> new Edit.Cell(cell, FLOORS, TileStack.of("grass")))
                .toList());
        map.finish(
                change.apply(MapDefinition.of("main", List.of(OutdoorLevels.level(0)), art.tiles(), CellPos.ORIGIN)),
                List.of());
        folder.putMap(map::copyTo);
        stepped = new SteppedWorld(folder, game, UnaryOperator.identity(), disk);
    }

    EditorDriver join(String name) {
        return join(ClientOptions.of(name));
    }

    EditorDriver join(ClientOptions seat) {
        EditorDriver builder =
                new EditorDriver(stepped.join(seat.asBuilder()), folder.path().resolveSibling(seat.name() + ".toml"));
        builders.add(builder);
        settle();
        return builder;
    }

    void leave(EditorDriver builder) {
        builders.removeIf(each -> each.player.equals(builder.player));
        builder.player.client().close();
        settle();
    }

    /** Ends an editor at once, as quitting does, with whatever it has not had stored. */
    void quit(EditorDriver builder) {
        builder.kept.save();
        leave(builder);
    }

    void tick() {
        builders.forEach(EditorDriver::frame);
        stepped.tick();
        builders.forEach(EditorDriver::frame);
    }

    /**
     * Until the builders have been sent nothing for a few rounds, in which an editor may ask for more. The server alone is
     * never idle for that long, since it keeps looking for changed files.
     */
    void settle() {
        for (int calm = 0; calm < 3; ) {
            long bytes = bytesReceived();
            tick();
            boolean busy = builders.stream()
                    .anyMatch(builder -> builder.editor.isBusy()
                            || builder.kept.isBusy()
                            || builder.editor.client().pendingEdits().size() > 0);
            stepped.settle();
            calm = bytesReceived() != bytes || busy ? 0 : calm + 1;
        }
    }

    private long bytesReceived() {
        return builders.stream()
                .mapToLong(builder -> builder.player.client().traffic().bytes())
                .sum();
    }

    <T> T stored(String map, Function<MapSource, T> read) {
        try (WorldStore store = folder.openToRead()) {
            return read.apply(store.map(map));
        }
    }

    /** All that builders have made, as it is on disk. */
    Map<String, Object> contents() {
        try (WorldStore store = folder.openToRead()) {
            return WorldDigest.of(store);
        }
    }

    /** Has a builder make a blank map, and go there. */
    void createMap(EditorDriver builder, String name) {
        builder.editor.createMap(() -> NewMaps.blank(name, new Extent.Unbounded()));
        settle();
    }

    /** The top tile's type of a cell on disk, or "". */
    String storedAt(int x, int y, int z, int layerId) {
        CellPos cell = new CellPos(x, y, z);
        return stored("main", map -> map.chunk(cell.chunk()).get(layerId, cell.indexInChunk())).tiles().stream()
                .map(Tile::type)
                .reduce("", (under, over) -> over);
    }

    Map<ChunkPos, ContentHash> storedHashes() {
        return stored(
                "main",
                map -> map.definition().levels().stream()
                        .flatMap(level -> map.chunkPositions(level.z()).stream())
                        .collect(Collectors.toMap(
                                pos -> pos,
                                pos -> PackedChunk.of(map.chunk(pos)).hash())));
    }

    @Override
    public void close() {
        stepped.close();
    }
}
