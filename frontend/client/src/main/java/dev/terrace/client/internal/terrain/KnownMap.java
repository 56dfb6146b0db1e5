package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.codec.MediaCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileType;
import java.util.concurrent.Executor;

/** All that the server has disclosed of the player's map, apart from actors. Frame thread only. */
public final class KnownMap {
    private final KnownDefinitions definitions = new KnownDefinitions();
    private final KnownLights lights = new KnownLights(definitions);
    private final KnownObjects objects;
    private final KnownWalls walls;
    private final MemoryBudget budget;
    private final MemoryCharges<Integer> levelCharges;
    private final MemoryCharges<String> typeCharges;
    private final TrafficTotals traffic;
    private final BulkStream stream = new BulkStream();
    private final NearestFirstExecutor workers;
    private final ChunkPipeline chunks;
    private final AssetFetcher images;

    private final AssetFetcher sounds;
    private final AssetFetcher music;
    private final KnownSprites sprites;
    private final boolean fetchesImages;
    private EditorFeed builderNews;
    private final MemoryCharges<Object> newsCharges;
    private String name = "";

    private boolean mayHaveWork;

    public KnownMap(
            Executor executor,
            ContentCache cache,
            Outbox outbox,
            TrafficTotals traffic,
            MemoryBudget budget,
            boolean fetchesImages) {
        this.budget = budget;
        newsCharges = new MemoryCharges<>(budget, "news for the editor");
        builderNews = new EditorFeed(newsCharges);
        levelCharges = new MemoryCharges<>(budget, "levels");
        typeCharges = new MemoryCharges<>(budget, "tile types");
        objects = new KnownObjects(budget);
        walls = new KnownWalls(budget);

        this.fetchesImages = fetchesImages;
        this.traffic = traffic;
        workers = new NearestFirstExecutor(executor, budget);
        chunks = new ChunkPipeline(definitions, workers, cache, outbox, traffic, budget);
        images = new AssetFetcher(workers, cache, outbox, budget.account("images"));
        sounds = new AssetFetcher(workers, cache, outbox, budget.account("sounds"));
        music = new AssetFetcher(workers, cache, outbox, budget.account("music"));
        sprites = new KnownSprites(budget);
    }

    public String name() {
        return name;
    }

    public KnownDefinitions definitions() {
        return definitions;
    }

    public ChunkPipeline chunks() {
        return chunks;
    }

    public KnownObjects objects() {
        return objects;
    }

    public KnownLights lights() {
        return lights;
    }

    public KnownWalls walls() {
        return walls;
    }

    /** A new instance each time that a map is entered. */
    public EditorFeed builderNews() {
        return builderNews;
    }

    public AssetFetcher images() {
        return images;
    }

    public KnownSprites sprites() {
        return sprites;
    }

    public AssetFetcher sounds() {
        return sounds;
    }

    public AssetFetcher music() {
        return music;
    }

    public MemoryBudget budget() {
        return budget;
    }

    public NearestFirstExecutor workers() {
        return workers;
    }

    /** A cell's {@link CellFlags} as far as they are known, closed doors included. An unknown cell has none. */
    public int flags(int x, int y, int z) {
        long key = ChunkPos.keyContaining(x, y, z);
        KnownChunk known = chunks.content(key);
        if (known == null) {
            return 0;
        }
        int cell = ChunkPos.cellIndex(x, y);
        return known.traits().flags(cell) | (objects.isClosedDoor(key, cell) ? CellFlags.SOLID | CellFlags.OPAQUE : 0);
    }

    /** Forgets the last map. */
    public void enter(String mapName) {
        name = mapName;
        newsCharges.clear();
        builderNews = new EditorFeed(newsCharges);
        stream.reset();
        chunks.clear();
        definitions.clear();
        lights.clear();
        levelCharges.clear();
        typeCharges.clear();
        objects.clear();
        walls.clear();
        images.clear();
        sounds.clear();
        music.clear();
        sprites.clear();
    }

    /** Takes the next piece of the bulk stream. */
    public void read(ByteString piece) {

        stream.read(piece, this::read);
        mayHaveWork = true;
    }

    public void moveTo(Viewpoint viewpoint) {
        workers.moveTo(viewpoint);
        chunks.evictFarChunks();
        mayHaveWork = true;
    }

    /** The one point at which new chunks, meshes, images and objects become visible. */
    public void publish() {
        if (mayHaveWork) {
            mayHaveWork = false;
            chunks.schedule();
        }
        workers.publish();
        objects.publish();
    }

    /** Hands to the cache what only memory holds. */
    public void cacheChanges() {
        chunks.cacheChanges();
    }

    private void read(Wire.Bulk bulk) {
        switch (bulk.getKindCase()) {
            case LEVEL -> {
                levelCharges.set(bulk.getLevel().getZ(), MemoryBudget.bytesOf(bulk));
                define(LevelCodec.decode(bulk.getLevel()));
            }
            case TILE_TYPE -> {
                typeCharges.set(bulk.getTileType().getName(), MemoryBudget.bytesOf(bulk));
                define(TileCodec.decode(bulk.getTileType()));
            }
            case TILE_TYPE_GONE -> {
                definitions.removeType(bulk.getTileTypeGone());
                typeCharges.remove(bulk.getTileTypeGone());
            }
            case CHUNK_OFFER -> {
                Wire.ChunkOffer offer = bulk.getChunkOffer();
                chunks.offer(
                        ValueCodec.chunk(offer.getAt()),
                        offer.getHash().isEmpty() ? null : ValueCodec.hash(offer.getHash()));
            }
            case CHUNK_BODY -> {
                Wire.ChunkBody body = bulk.getChunkBody();
                chunks.body(
                        ValueCodec.chunk(body.getAt()),
                        new PackedChunk(
                                ValueCodec.hash(body.getHash()), body.getBody().toByteArray()));
            }
            case CHUNK_DELTA -> {
                Wire.ChunkDelta delta = bulk.getChunkDelta();
                chunks.delta(
                        ValueCodec.chunk(delta.getAt()),
                        EditCodec.decodeDelta(delta),
                        delta.getHash().isEmpty() ? null : ValueCodec.hash(delta.getHash()),
                        MemoryBudget.bytesOf(bulk));
            }
            case WALL_CELL -> {
                traffic.countWallCell();
                walls.read(bulk.getWallCell());
            }
            case LEVEL_GONE -> {
                chunks.removeLevel(bulk.getLevelGone());
                walls.removeLevel(bulk.getLevelGone());
                definitions.removeLevel(bulk.getLevelGone());
                levelCharges.remove(bulk.getLevelGone());
            }
            case BUILD_NEWS -> builderNews.read(bulk.getBuildNews());
            case ASSET_PART -> images.read(bulk.getAssetPart());
            case SOUND_PART -> sounds.read(bulk.getSoundPart());
            case MUSIC_PART -> music.read(bulk.getMusicPart());
            case SPRITE -> define(MediaCodec.decode(bulk.getSprite()), MemoryBudget.bytesOf(bulk));
            case SPRITE_GONE -> sprites.remove(bulk.getSpriteGone());
            case OBJECT -> objects.put(ObjectCodec.decode(bulk.getObject()), MemoryBudget.bytesOf(bulk));
            case OBJECT_GONE -> objects.remove(bulk.getObjectGone());
            case KIND_NOT_SET -> {} // A kind from a later server.
        }
    }

    private void define(Level level) {
        definitions.put(level);
        walls.define(level);
        chunks.outdate(z -> z == level.z());
    }

    private void define(TileType type) {
        if (definitions.put(type)) {
            chunks.outdate(z -> true);
        }
        if (fetchesImages) {
            type.images().forEach(images::need);
        }
    }

    private void define(GameSprite sprite, long heapBytes) {
        sprites.put(sprite, heapBytes);
        if (fetchesImages) {
            images.need(sprite.image());
        }
    }
}
