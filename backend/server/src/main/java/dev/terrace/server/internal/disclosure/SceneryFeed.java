package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import org.jspecify.annotations.Nullable;

/** Keeps one client up to date on the terrain, objects, walls and light in its scope, and moves that with the player. */
final class SceneryFeed {
    /** Chunks this near go before images, so that a teleport's destination never waits for one. */
    private static final int URGENT_CELLS = 48;

    private final RunningMap map;
    private final SimActor self;
    private final DefinitionFeed definitions;
    private final TerrainKnowledge terrain;
    private final ChunkFeed chunks;
    private final ObjectFeed objects;
    private final TerrainDoors doors;
    private final WallFeed walls;
    private final LightFeed lights;
    private ChunkScope scope = ChunkScope.NOTHING;
    private int scopedZ;
    private MapDefinition scopedMap;

    SceneryFeed(
            RunningMap map,
            SimActor self,
            boolean builder,
            BulkChannel channel,
            DefinitionFeed definitions,
            ObjectFeed objects) {
        this.map = map;
        this.self = self;
        this.definitions = definitions;
        this.objects = objects;
        scopedMap = map.definition();
        walls = new WallFeed(map, self, channel, definitions, this::shownTilesOn);
        lights = new LightFeed(map, definitions);
        chunks = new ChunkFeed(
                channel,
                definitions,
                this::viewOf,
                walls::shownCellsChanged,
                this::chunkSent,
                map.storage().counters());
        terrain = new TerrainKnowledge(map, self, builder, chunks::changed);
        doors = new TerrainDoors(map, chunks, terrain);
    }

    ChunkScope scope() {
        return scope;
    }

    @SuppressWarnings("ReferenceEquality") // A changed definition is a new object, and comparing deeply is slow.
    void updateScope(int radiusChunks, @Nullable CellPos camera) {
        int x = camera == null ? self.x() : camera.x();
        int y = camera == null ? self.y() : camera.y();
        int z = camera == null ? self.z() : camera.z();
        chunks.focusOn(x, y, z);
        // A player who is being sent to a private level that will refuse it is told of no level at all.
        boolean barred = camera == null && !map.simulation().mayKnowLevel(self, z);
        ChunkScope next = barred
                ? ChunkScope.NOTHING
                : new ChunkScope(
                        x >> ChunkPos.SHIFT,
                        y >> ChunkPos.SHIFT,
                        radiusChunks,
                        farthestLevel(camera, -1),
                        farthestLevel(camera, 1),
                        camera != null);
        boolean recheck = scopedMap != map.definition() || next.seesAll() != scope.seesAll();
        if (recheck || !next.equals(scope) || scopedZ != self.z()) {
            scopedZ = self.z();
            scope = next;
            scopedMap = map.definition();
            definitions.catchUp();
            chunks.rescope(scope, scopedMap, recheck);
            terrain.rescope(scope);
            for (int level = scope.lowestLevel(); level <= scope.highestLevel(); level++) {
                // Any other level is first sent with the first thing on it that the player sees.
                if (level == z || scope.seesAll() || definitions.hasSentLevel(level)) {
                    definitions.sendLevel(level);
                }
            }
        }
    }

    /** Takes in this tick's changes and what the player sees now, and sends objects. */
    void update() {
        terrain.update();
        objects.update(scope);
        objects.addUnseen(doors);
        objects.send();
    }

    void sendNear(@Nullable CellPos camera) {
        chunks.send(URGENT_CELLS);
        walls.send(scope, camera);
    }

    void sendFar() {
        chunks.send(Integer.MAX_VALUE);
    }

    /** Call it when all that there is room for has been sent. */
    void endTick(ServerMessageWriter out) {
        chunks.readAhead();
        lights.write(out, scope);
    }

    void read(Wire.ClientMessage message) {
        message.getReleasedChunksList()
                .forEach(at -> chunks.release(ValueCodec.chunk(at).key()));
        message.getWantedChunksList()
                .forEach(at -> chunks.want(ValueCodec.chunk(at).key()));
    }

    void save() {
        terrain.save();
    }

    /** Whether the client has been sent all that it may know. */
    boolean isIdle() {
        return chunks.isIdle() && objects.isIdle() && doors.isIdle() && terrain.isIdle() && walls.isIdle();
    }

    /** Whether it can do without ticks until {@link SceneryWatch} reports a change or the client says something. */
    boolean mayRest() {
        return !walls.needsEveryTick() && isIdle();
    }

    private @Nullable ChunkView viewOf(long key) {
        return terrain.viewOf(key);
    }

    private void chunkSent(long key) {
        doors.chunkSent(key);
    }

    private WallPatch.TilePredicate shownTilesOn(int z) {
        return (x, y) -> chunks.shows(x, y, z);
    }

    /** A builder's camera gets the nearest levels even if they are not linked, and any beyond them that are. */
    private int farthestLevel(@Nullable CellPos camera, int way) {
        if (camera == null) {
            return map.simulation().lastLevelWithKnownTerrain(self, way);
        }
        int z = camera.z();
        while (Math.abs(z - camera.z()) < SimLimits.MAX_TERRAIN_DEPTH_LEVELS
                && map.definition().isLinkedAbove(Math.min(z, z + way))) {
            z += way;
        }
        return camera.z() + way * Math.max(SimLimits.MAX_DEPTH_LEVELS, Math.abs(z - camera.z()));
    }
}
