package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Decides what one player may know of each chunk, given fog, the floors over lower levels, and hidden layers. */
final class TerrainKnowledge {
    private final RunningMap map;
    private final SimActor self;
    private final boolean builder;
    private final OpeningFinder openings;
    private final FogMemory fogMemory;
    private final LongConsumer whenChanged;
    private ChunkScope scope = ChunkScope.NOTHING;
    private int eyeZ;

    /** {@code whenChanged} is given the key of each chunk whose view may have changed. */
    TerrainKnowledge(RunningMap map, SimActor self, boolean builder, LongConsumer whenChanged) {
        this.map = map;
        this.self = self;
        this.builder = builder;
        this.whenChanged = whenChanged;
        openings = new OpeningFinder(map);
        fogMemory = new FogMemory(map, self, openings, whenChanged);
        eyeZ = self.z();
    }

    /** Returns null while something that the answer needs is being loaded. */
    @Nullable
    ChunkView viewOf(long key) {
        Level level = map.definition().level(ChunkPos.zOf(key));
        if (level == null) {
            return null;
        }
        return isFogged(level) ? foggedViewOf(key, level) : sharedViewOf(key, level);
    }

    private @Nullable ChunkView foggedViewOf(long key, Level level) {
        ChunkMemory memory = fogMemory.get(key);
        CellMask shown = level.policy().fog() == Fog.SIGHT ? CellMask.ALL : aroundOpenings(key, level);
        if (memory == null || shown == null) {
            return null;
        }
        // The player's memory holds only what it has seen, and so needs no further mask.
        return new ChunkView.Fogged(
                builder ? memory.tiles() : memory.tilesForPlayers(layersOf(level)),
                level.z() == eyeZ || memory.isSeen() ? shown : CellMask.NONE);
    }

    private @Nullable ChunkView sharedViewOf(long key, Level level) {
        ChunkVersion source = map.chunks().get(key);
        CellMask shown = aroundOpenings(key, level);
        if (source == null || shown == null) {
            return null;
        }
        // A builder may ask for all of the map at any time, so it is sent chunks as they are.
        return builder
                ? new ChunkView.Shared(source, CellMask.ALL)
                : new ChunkView.Shared(source.forPlayers(layersOf(level), depthOf(level), shown), shown);
    }

    private @Nullable CellMask aroundOpenings(long key, Level level) {
        return depthOf(level) == 0 ? CellMask.ALL : openings.shownFrom(eyeZ, key);
    }

    private int depthOf(Level level) {
        return scope.seesAll() ? 0 : Math.max(0, eyeZ - level.z());
    }

    private PlayerLayers layersOf(Level level) {
        return new PlayerLayers(level, map.definition().tiles());
    }

    /** Call it when the scope, the player's level or the map's definition has changed. */
    void rescope(ChunkScope next) {
        int lastZ = eyeZ;
        scope = next;
        eyeZ = self.z();
        openings.rescope(scope);
        fogMemory.rescope(scope);
        if (lastZ != eyeZ) {
            scope.forEachChunk(map.definition(), scope.radiusChunks() + 1, key -> {
                if (ChunkPos.zOf(key) <= Math.max(lastZ, eyeZ)) {
                    whenChanged.accept(key);
                }
            });
        }
    }

    /** Takes in this tick's edits, and what the player sees now. */
    void update() {
        if (!map.running().changedChunks().isEmpty()) {
            map.running().changedChunks().forEach((long key) -> {
                Level level = map.definition().level(ChunkPos.zOf(key));
                if (level != null && !isFogged(level)) {
                    whenChanged.accept(key);
                }
            });
        }
        openings.forEachChanged(eyeZ, scope, key -> {
            fogMemory.lookAgain();
            whenChanged.accept(key);
        });
        fogMemory.look(scope);
    }

    /** Hands what the player has seen to the saver. */
    void save() {
        fogMemory.save();
    }

    boolean isIdle() {
        return fogMemory.isIdle();
    }

    boolean isFogged(int z) {
        Level level = map.definition().level(z);
        return level != null && isFogged(level);
    }

    /** Whether fog has kept the player from learning of any tile in a cell. */
    boolean isHiddenByFog(int x, int y, int z) {
        return isFogged(z) && !fogMemory.hasTile(ChunkPos.keyContaining(x, y, z), ChunkPos.cellIndex(x, y));
    }

    private boolean isFogged(Level level) {
        return !scope.seesAll() && level.policy().fog() != Fog.OPEN;
    }
}
