package dev.terrace.server.internal.disclosure;

import com.google.protobuf.UnsafeByteOperations;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.TypeMessages;
import dev.terrace.server.internal.storage.Assets;
import dev.terrace.world.ContentHash;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileType;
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

    private final RunningMap map;
    private final Assets assets;
    private final BulkChannel channel;
    private final Int2ObjectOpenHashMap<Level> sentLevels = new Int2ObjectOpenHashMap<>();
    private final BitSet sentTypes = new BitSet();
    private final Set<ContentHash> namedImages = new HashSet<>();
    private final Set<ContentHash> wantedImages = new LinkedHashSet<>();
    private final Set<ContentHash> postponedImages = new LinkedHashSet<>();
    private byte @Nullable [] image;
    private int sentOfImage;
    private TypeMessages caughtUpWith;

    DefinitionFeed(RunningMap map, Assets assets, BulkChannel channel) {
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

    void sendLevel(int z) {
        Level level = map.definition().level(z);
        if (level != null && !level.equals(sentLevels.put(z, level))) {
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
                        .setData(UnsafeByteOperations.unsafeWrap(png, sentOfImage, count)))));
        sentOfImage += count;
        image = png;
        if (sentOfImage == png.length) {
            wantedImages.remove(hash);
            image = null;
            sentOfImage = 0;
        }
    }
}
