package dev.terrace.formats.internal.source;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.DoubleConsumer;

/** Reports which share of a file has been read. */
public final class MeteredStream extends FilterInputStream {
    private final long totalBytes;
    private final DoubleConsumer progress;
    private long readBytes;

    public MeteredStream(InputStream in, long totalBytes, DoubleConsumer progress) {
        super(in);
        this.totalBytes = totalBytes;
        this.progress = progress;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count > 0) {
            readBytes += count;
            progress.accept(Math.min(1, (double) readBytes / totalBytes));
        }
        return count;
    }
}
