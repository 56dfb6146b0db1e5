package dev.terrace.world.internal.platform;

import java.util.zip.DataFormatException;

/** A way to compress a chunk. Any thread may call it. */
public interface Compression {
    byte[] compress(byte[] content);

    /** Throws a {@link DataFormatException} if the bytes are damaged, or hold nothing or more than {@code maxBytes}. */
    byte[] decompress(byte[] compressed, int maxBytes) throws DataFormatException;
}
