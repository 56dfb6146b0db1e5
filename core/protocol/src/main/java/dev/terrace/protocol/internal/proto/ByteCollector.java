package dev.terrace.protocol.internal.proto;

import java.util.ArrayList;
import java.util.List;

/** Collects a large value that arrives in parts. However small the parts are, it takes little more than their bytes. */
public final class ByteCollector {
    private static final int BLOCK_BYTES = 16 << 10;

    private final List<byte[]> blocks = new ArrayList<>();
    private int size;

    public void add(ByteString part) {
        for (int done = 0; done < part.size(); ) {
            if (size % BLOCK_BYTES == 0) {
                blocks.add(new byte[BLOCK_BYTES]);
            }
            int count = Math.min(part.size() - done, BLOCK_BYTES - size % BLOCK_BYTES);
            part.substring(done, done + count).copyTo(blocks.get(size / BLOCK_BYTES), size % BLOCK_BYTES);
            done += count;
            size += count;
        }
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        byte[] whole = new byte[size];
        for (int start = 0; start < size; start += BLOCK_BYTES) {
            System.arraycopy(blocks.get(start / BLOCK_BYTES), 0, whole, start, Math.min(BLOCK_BYTES, size - start));
        }
        return whole;
    }
}
