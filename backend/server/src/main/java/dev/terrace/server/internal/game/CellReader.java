package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileStack;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a game what the cells of its maps are like, now or once they are in memory. Tick thread only. */
final class CellReader {
    private final RunningMaps maps;
    private final Timers timers;
    private final CallOrigin origin;
    private int waitingLoads;

    CellReader(RunningMaps maps, Timers timers, CallOrigin origin) {
        this.maps = maps;
        this.timers = timers;
        this.origin = origin;
    }

    /** It starts no load, or a game that scans a large map would fill the memory with it. */
    static @Nullable MapCell read(RunningMap map, CellPos at) {
        MapDefinition definition = map.definition();
        Level level = levelOf(definition, at);
        if (level.extent() instanceof Extent.Bounded bounded && !bounded.box().contains(at.x(), at.y())) {
            return MapCell.OUTSIDE;
        }
        long key = at.chunk().key();
        if (!map.chunks().isInMemory(key) || map.chunks().isDamaged(key)) {
            return null;
        }
        Chunk chunk = requireNonNull(map.chunks().get(key)).chunk();
        int index = ChunkPos.cellIndex(at.x(), at.y());
        int flags = ChunkTraits.flagsOf(at, chunk, level, definition.tiles());
        if ((flags & CellFlags.INSIDE) == 0) {
            return MapCell.OUTSIDE;
        }
        for (IndexedObject object : map.objectIndex().in(key)) {
            if (object.isClosedDoor() && object.cells().contains(at.x(), at.y())) {
                flags |= CellFlags.SOLID | (object.object().visible() ? CellFlags.OPAQUE : 0);
            }
        }
        Map<String, TileStack> tiles = new LinkedHashMap<>();
        Map<String, Property> properties = new HashMap<>(
                level.fill() == null
                        ? Map.of()
                        : definition.propertiesOf(level.fill().type()));
        for (Layer layer : level.layers()) {
            TileStack stack = chunk.get(layer.id(), index);
            if (!stack.isEmpty()) {
                tiles.putIfAbsent(layer.name(), stack);
                stack.tiles().forEach(tile -> properties.putAll(definition.propertiesOf(tile.type())));
            }
        }
        return new MapCell(
                true,
                (flags & CellFlags.FLOOR) != 0,
                (flags & CellFlags.SOLID) != 0,
                (flags & CellFlags.OPAQUE) != 0,
                terrainOf(flags),
                tiles,
                properties);
    }

    Registration load(RunningMap map, CellPos at, Consumer<@Nullable MapCell> then) {
        levelOf(map.definition(), at);
        WorldLimits.checkRange(
                "the number of cells that wait to load", waitingLoads + 1L, 0, ServerLimits.MAX_WAITING_CELL_LOADS);
        return new Load(map, at, then);
    }

    private static Level levelOf(MapDefinition map, CellPos at) {
        Level level = map.level(at.z());
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + at.z());
        }
        return level;
    }

    private static Set<Terrain> terrainOf(int flags) {
        return Stream.of(Terrain.values())
                .filter(terrain -> (flags & CellFlags.of(Set.of(terrain))) != 0)
                .collect(Collectors.toSet());
    }

    /** Keeps a cell's chunk pinned until the game has been called back. It is a timer, so it waits while the game does. */
    private final class Load implements Registration {
        private final CellPos at;
        private final long key;
        private final Consumer<@Nullable MapCell> then;
        private final CallOrigin.Kind caller = origin.ofCallback();
        private final Registration timer;
        private RunningMap map;
        private boolean wasInMemory;
        private boolean ended;

        Load(RunningMap map, CellPos at, Consumer<@Nullable MapCell> then) {
            this.map = map;
            this.at = at;
            this.then = then;
            key = at.chunk().key();
            map.chunks().pin(key);
            waitingLoads++;
            timer = timers.add(1, true, this::check);
        }

        @Override
        public void cancel() {
            if (!ended) {
                ended = true;
                timer.cancel();
                map.chunks().unpin(key);
                waitingLoads--;
            }
        }

        private void check() {
            RunningMap present = maps.find(map.name());
            if (present == null || present.definition().level(at.z()) == null) {
                finish(null);
            } else if (!present.equals(map)) {
                // An import has replaced the map.
                map.chunks().unpin(key);
                map = present;
                map.chunks().pin(key);
                wasInMemory = false;
            } else if (map.chunks().isUnreadable(key)) {
                finish(null);
            } else if (map.chunks().isInMemory(key)) {
                // The game's edits that waited for this chunk apply later in the tick in which it arrives.
                if (wasInMemory || !map.edits().hasDeferred()) {
                    finish(read(map, at));
                }
                wasInMemory = true;
            }
        }

        // Chunks are evicted only at the end of a tick, so the callback still finds this one.
        private void finish(@Nullable MapCell cell) {
            cancel();
            origin.run(caller, () -> {
                // Only the map's own copy of the game is called back.
                origin.markLocal();
                then.accept(cell);
            });
        }
    }
}
