package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.TypeMessages;
import dev.terrace.server.internal.storage.Assets;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sends levels, tile types and images as what is disclosed comes to need them, so that a tile which lies only in a
 * sealed room is never heard of. A client can fetch only the images that it was told of.
 */
final class DefinitionFeed {
    private static final int ASSET_PART_BYTES = 8 << 10;

    /** A level, and what the client was sent of it. */
    private record SentLevel(Level real, Level shown, boolean hasStandIns) {}

    private final RunningMap map;
    private final Assets assets;
    private final BulkChannel channel;
    private final boolean builder;
    private final Set<String> sentStandIns = new HashSet<>();
    private final Int2ObjectOpenHashMap<SentLevel> sentLevels = new Int2ObjectOpenHashMap<>();
    private final Int2IntOpenHashMap wallResets = new Int2IntOpenHashMap();
    private final BitSet sentTypes = new BitSet();
    private final Set<ContentHash> namedImages = new HashSet<>();
    private final Set<ContentHash> wantedImages = new LinkedHashSet<>();
    private final Set<ContentHash> postponedImages = new LinkedHashSet<>();
    private byte @Nullable [] image;
    private int sentOfImage;
    private TypeMessages caughtUpWith;

    DefinitionFeed(RunningMap map, Assets assets, BulkChannel channel, boolean builder) {
        this.builder = builder;
        this.map = map;
        this.assets = assets;
        this.channel = channel;
        caughtUpWith = map.typeMessages();
    }

    /** Takes back the levels that were removed, and sends again the tile types that were replaced. */
    void catchUp() {
        for (int z : sentLevels.keySet().toIntArray()) {
            if (!hasLevel(z)) {
                sentLevels.remove(z);
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setLevelGone(z)));
            }
        }
        TypeMessages before = caughtUpWith;
        caughtUpWith = map.typeMessages();
        if (!before.equals(caughtUpWith)) {
            for (int index : sentTypes.stream().toArray()) {
                TileType type = caughtUpWith.type(index);
                if (index < before.size() && !type.equals(before.type(index))) {
                    sentTypes.clear(index);
                    sendType(type.name());
                }
            }
        }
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
        TypeMessages types = map.typeMessages();
        int index = types.indexOf(name);
        if (index >= 0 && !sentTypes.get(index)) {
            sentTypes.set(index);
            namedImages.addAll(types.type(index).images());
            channel.add(types.message(index));
        } else if (index < 0) {
            TileType standIn = PlayerLayers.standInType(name);
            if (standIn != null && sentStandIns.add(name)) {
                channel.add(BulkStream.frame(Wire.Bulk.newBuilder().setTileType(TileCodec.encode(standIn))));
            }
        }
    }

    void wantImage(ContentHash hash) {
        if (namedImages.contains(hash)) {
            wantedImages.add(hash);
        }
    }

    boolean isIdle() {
        return wantedImages.isEmpty();
    }

    void sendImages() {
        if (!postponedImages.isEmpty()) {
            postponedImages.removeIf(hash -> !assets.isUnreadable(hash) && wantedImages.add(hash));
        }
        while (!wantedImages.isEmpty() && channel.hasRoom()) {
            ContentHash hash = wantedImages.iterator().next();
            byte[] png = image != null ? image : assets.get(hash);
            if (png != null) {
                sendPart(hash, png);
            } else if (assets.isUnreadable(hash)) {
                wantedImages.remove(hash);
                postponedImages.add(hash);
            } else {
                wantedImages.forEach(assets::get);
                return;
            }
        }
    }

    private void sendPart(ContentHash hash, byte[] png) {
        int count = Math.min(ASSET_PART_BYTES, png.length - sentOfImage);
        channel.add(BulkStream.frame(Wire.Bulk.newBuilder()
                .setAssetPart(Wire.AssetPart.newBuilder()
                        .setHash(ValueCodec.encode(hash))
                        .setTotalBytes(png.length)
                        .setData(ByteString.wrap(png, sentOfImage, count)))));
        sentOfImage += count;
        image = png;
        if (sentOfImage == png.length) {
            wantedImages.remove(hash);
            image = null;
            sentOfImage = 0;
        }
    }
}
