package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.AssetFetcher;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The images of the client's map and those of the sprites. Each is decoded when it is first asked for. */
public final class DecodedImages implements BitmapSource {

    private final AssetFetcher streamed;
    private final Map<ContentHash, byte[]> spriteSheets;
    private final ImageDecoder decoder;

    /** An image's entry is empty while it is being decoded, and stays so if that fails. */
    private final Map<ContentHash, AtomicReference<@Nullable Bitmap>> decoded = new HashMap<>();

    private final AtomicLong finished = new AtomicLong();
    private AtomicLong totalBytes = new AtomicLong();

    DecodedImages(AssetFetcher streamed, Map<ContentHash, byte[]> spriteSheets, ImageDecoder decoder) {
        this.streamed = streamed;
        this.spriteSheets = new HashMap<>(spriteSheets);
        this.decoder = decoder;
    }

    @Override
    public @Nullable Bitmap find(ContentHash image) {
        AtomicReference<@Nullable Bitmap> entry = decoded.get(image);
        if (entry == null) {
            byte[] png = spriteSheets.getOrDefault(image, streamed.get(image));
            if (png == null) {
                return null;
            }
            entry = decode(image, png, totalBytes);
            decoded.put(image, entry);
        }
        return entry.get();
    }

    /** A counter that changes whenever an image has arrived or been decoded, so that callers know when to ask again. */
    public long version() {
        return finished.get() + streamed.count();
    }

    void addSpriteSheets(Map<ContentHash, byte[]> sheets) {
        spriteSheets.putAll(sheets);
    }

    void clear() {
        decoded.keySet().retainAll(spriteSheets.keySet());
        totalBytes = new AtomicLong();
    }

    private AtomicReference<@Nullable Bitmap> decode(ContentHash image, byte[] png, AtomicLong spent) {
        AtomicReference<@Nullable Bitmap> entry = new AtomicReference<>();
        decoder.decode(image, png, bytes -> count(bytes, spent), bitmap -> {
            entry.set(bitmap);
            finished.incrementAndGet();
        });
        return entry;
    }

    private static void count(long bytes, AtomicLong spent) {
        if (spent.addAndGet(bytes) > PlayLimits.MAX_DECODED_IMAGE_BYTES) {
            spent.addAndGet(-bytes);
            throw new TerraceException("the map's images take more than " + (PlayLimits.MAX_DECODED_IMAGE_BYTES >> 20)
                    + " MiB when decoded");
        }
    }
}
