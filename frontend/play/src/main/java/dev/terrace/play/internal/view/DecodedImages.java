package dev.terrace.play.internal.view;

import static java.util.Objects.requireNonNullElse;

import dev.terrace.client.internal.terrain.ImageFetcher;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The images of the client's map and those of the sprites. A worker decodes each when it is first asked for. */
public final class DecodedImages implements BitmapSource {
    private static final Logger LOG = LoggerFactory.getLogger(DecodedImages.class);

    private final ImageFetcher streamed;
    private final Map<ContentHash, byte[]> spriteSheets;
    private final Executor workers;
    private final Map<ContentHash, CompletableFuture<Optional<Bitmap>>> decoded = new HashMap<>();
    private final AtomicLong finished = new AtomicLong();
    private AtomicLong totalBytes = new AtomicLong();

    DecodedImages(ImageFetcher streamed, Map<ContentHash, byte[]> spriteSheets, Executor workers) {
        this.streamed = streamed;
        this.spriteSheets = new HashMap<>(spriteSheets);
        this.workers = workers;
    }

    @Override
    public @Nullable Bitmap find(ContentHash image) {
        CompletableFuture<Optional<Bitmap>> job = decoded.get(image);
        if (job == null) {
            byte[] png = spriteSheets.getOrDefault(image, streamed.get(image));
            if (png == null) {
                return null;
            }
            job = decode(image, png, totalBytes);
            decoded.put(image, job);
            var unused = job.thenRun(finished::incrementAndGet);
        }
        return job.getNow(Optional.empty()).orElse(null);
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

    private CompletableFuture<Optional<Bitmap>> decode(ContentHash image, byte[] png, AtomicLong spent) {
        return CompletableFuture.supplyAsync(
                        () -> Optional.of(Bitmap.decode(image.toString(), png, bytes -> count(bytes, spent))), workers)
                .exceptionally(failure -> {
                    LOG.warn(
                            "Image {} is left out: {}",
                            image,
                            requireNonNullElse(failure.getCause(), failure).getMessage());
                    return Optional.empty();
                });
    }

    private static void count(long bytes, AtomicLong spent) {
        if (spent.addAndGet(bytes) > PlayLimits.MAX_DECODED_IMAGE_BYTES) {
            spent.addAndGet(-bytes);
            throw new TerraceException("the map's images take more than " + (PlayLimits.MAX_DECODED_IMAGE_BYTES >> 20)
                    + " MiB when decoded");
        }
    }
}
