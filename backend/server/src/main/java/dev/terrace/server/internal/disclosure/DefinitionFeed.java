package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.TypeMessages;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Sends levels and tile types as what is disclosed comes to need them, so that a tile which lies only in a
 * sealed room is never heard of.
 */
final class DefinitionFeed {

    /** A level, and what the client was sent of it. */
    private record SentLevel(Level real, Level shown, boolean hasStandIns) {}

    private final RunningMap map;
    private final MediaLibrary library;
    private final AssetFeed images;
    private final BulkChannel channel;
    private final boolean builder;
    private final Set<String> sentStandIns = new HashSet<>();
    private final Int2ObjectOpenHashMap<SentLevel> sentLevels = new Int2ObjectOpenHashMap<>();
    private final Int2IntOpenHashMap wallResets = new Int2IntOpenHashMap();
    private final BitSet sentTypes = new BitSet();
    private final Int2ObjectOpenHashMap<LoadedSprite> typeSprites = new Int2ObjectOpenHashMap<>();
    private TypeMessages caughtUpWith;

    DefinitionFeed(RunningMap map, MediaLibrary library, AssetFeed images, BulkChannel channel, boolean builder) {
        this.builder = builder;
        this.map = map;
        this.library = library;
        this.images = images;
        this.channel = channel;
        caughtUpWith = map.running().typeMessages();
    }

    /** Takes back the levels that were removed, and sends again the tile types that were replaced. */
    void catchUp() {
        for (int z : sentLevels.keySet().toIntArray()) {
            if (!hasLevel(z)) {
                sentLevels.remove(z);
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setLevelGone(z)));
            }
        }
        catchUpWithTypes();
    }

    /** A removed type changes the numbers of those after it, so what was sent is noted afresh. */
    private void catchUpWithTypes() {
        TypeMessages before = caughtUpWith;
        caughtUpWith = map.running().typeMessages();
        if (before.equals(caughtUpWith)) {
            return;
        }
        int[] sent = sentTypes.stream().toArray();
        Int2ObjectOpenHashMap<LoadedSprite> sprites = typeSprites.clone();
        sentTypes.clear();
        typeSprites.clear();
        for (int old : sent) {
            TileType type = before.type(old);
            int index = caughtUpWith.indexOf(type.name());
            if (index < 0 || !type.equals(caughtUpWith.type(index))) {
                sendType(type.name());
                continue;
            }
            sentTypes.set(index);
            if (sprites.containsKey(old)) {
                typeSprites.put(index, sprites.get(old));
            }
        }
    }

    /** Sends an editor a type of the world's that its map does not have. */
    void sendWorldType(TileType type) {
        type.images().forEach(images::offer);
        channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setTileType(TileCodec.encode(type))));
    }

    boolean hasLevel(int z) {
        return map.definition().level(z) != null;
    }

    /** How often the client has dropped a level's wall cells, which it does whenever it is told a new size for them. */
    int wallResets(int z) {
        return wallResets.get(z);
    }

    boolean hasSentLevel(int z) {
        return sentLevels.containsKey(z);
    }

    /** Sends a level unless the client has it as it is. Only a builder gets the layers that are not drawn in play. */
    void sendLevel(int z) {
        sendLevel(z, false);
    }

    /** Sends what a chunk refers to: its level and its tile types. */
    void sendNeedsOf(ChunkVersion version) {
        sendLevel(version.pos().z(), version.typeNames().stream().anyMatch(PlayerLayers::isStandIn));
        version.typeNames().forEach(this::sendType);
    }

    /** Sends what the changes to a chunk refer to. */
    void sendNeedsOf(int z, List<CellChange> changes) {
        TileStack last = TileStack.EMPTY;
        for (CellChange change : changes) {
            if (!change.stack().equals(last)) {
                last = change.stack();
                for (Tile tile : last.tiles()) {
                    if (PlayerLayers.isStandIn(tile.type())) {
                        sendLevel(z, true);
                    }
                    sendType(tile.type());
                }
            }
        }
    }

    private void sendLevel(int z, boolean needsStandIns) {
        Level real = map.definition().level(z);
        SentLevel before = sentLevels.get(z);
        boolean standIns = needsStandIns || (before != null && before.hasStandIns());
        if (real == null || (before != null && before.real().equals(real) && before.hasStandIns() == standIns)) {
            return;
        }
        PlayerLayers layers = new PlayerLayers(real, map.definition().tiles());
        Level level = builder ? real : standIns ? layers.levelWithStandIns() : layers.drawnLevel();
        sentLevels.put(z, new SentLevel(real, level, standIns));
        if (before != null && !WallGrid.of(before.shown()).equals(WallGrid.of(level))) {
            wallResets.addTo(z, 1);
        }
        if (before == null || !before.shown().equals(level)) {
            level.layers().stream()
                    .filter(Layer::visible)
                    .flatMap(layer -> layer.images().stream())
                    .forEach(image -> sendType(image.type()));
            if (level.fill() != null) {
                sendType(level.fill().type());
            }
            channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setLevel(LevelCodec.encode(level))));
        }
    }

    void sendType(String name) {
        catchUpWithTypes();
        TypeMessages types = map.running().typeMessages();
        int index = types.indexOf(name);
        if (index >= 0 && !sentTypes.get(index)) {
            sentTypes.set(index);
            channel.add(messageOf(types, index));
        } else if (index < 0) {
            TileType standIn = PlayerLayers.standInType(name);
            if (standIn != null && sentStandIns.add(name)) {
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setTileType(TileCodec.encode(standIn))));
            }
        }
    }

    /** A type with no picture of its own takes that of the game's sprite of its name. */
    private byte[] messageOf(TypeMessages types, int index) {
        TileType type = types.type(index);
        type.images().forEach(images::offer);
        LoadedSprite loaded = type.picture() == null ? library.sprite(type.name()) : null;
        if (loaded == null) {
            typeSprites.remove(index);
            return types.message(index);
        }
        typeSprites.put(index, loaded);
        images.offer(loaded.sprite().image(), loaded.png());
        return BulkStream.frame(Wire.Bulk.newBuilder().setTileType(TileCodec.encode(loaded.drawing(type))));
    }

    /** Sends again the tile types whose sprites have been saved, added or removed. */
    void catchUpWithSprites() {
        catchUpWithTypes();
        TypeMessages types = map.running().typeMessages();
        for (int index : sentTypes.stream().toArray()) {
            TileType type = types.type(index);
            if (type.picture() == null && !Objects.equals(typeSprites.get(index), library.sprite(type.name()))) {
                channel.add(messageOf(types, index));
            }
        }
    }
}
