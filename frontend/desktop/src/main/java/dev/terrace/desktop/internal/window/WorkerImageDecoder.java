package dev.terrace.desktop.internal.window;

import dev.terrace.play.internal.view.ImageDecoder;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.world.ContentHash;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decodes images with ImageIO, on the given workers. */
public record WorkerImageDecoder(Executor workers) implements ImageDecoder {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerImageDecoder.class);

    public WorkerImageDecoder {
        // The workers have time for this now, and the first frame will wait for them once an image has come.
        workers.execute(PngDecoder::prepare);
    }

    @Override
    public void decode(ContentHash image, byte[] png, LongConsumer checkSize, Consumer<Bitmap> done) {
        workers.execute(() -> {
            try {
                done.accept(PngDecoder.decode(image.toString(), png, checkSize));
            } catch (RuntimeException | OutOfMemoryError failure) {
                LOG.warn("Image {} is left out: {}", image, failure.getMessage());
            }
        });
    }
}
