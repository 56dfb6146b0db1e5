package dev.terrace.play.internal.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The one native buffer that all uploads pass through. It grows, and is never given back. */
final class UploadBuffer {
    private ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 20);

    /** Converts an ARGB colour to the int that {@link #take}'s buffer stores as red, green, blue and alpha bytes. */
    static int rgba(int argb) {
        int rgba = Integer.rotateLeft(argb, Byte.SIZE);
        return ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? rgba : Integer.reverseBytes(rgba);
    }

    /** The buffer, empty and with room for so many bytes. */
    ByteBuffer take(int bytes) {
        if (buffer.capacity() < bytes) {
            buffer = ByteBuffer.allocateDirect(2 * Integer.highestOneBit(bytes));
        }
        return buffer.clear().order(ByteOrder.nativeOrder());
    }
}
