package dev.terrace.formats.internal.tiled.document;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;

/**
 * Decodes base64 that has white space in it, a block at a time. The JDK's own stream is slower, as it reads one byte at
 * a time.
 */
final class Base64Stream extends InputStream {
    private final InputStream text;
    private final byte[] digits;
    private ByteBuffer decoded = ByteBuffer.allocate(0);

    /** The length of {@code buffer} must be a multiple of four. */
    Base64Stream(InputStream text, byte[] buffer) {
        this.text = text;
        this.digits = buffer;
    }

    @Override
    public int read() throws IOException {
        return fill() ? decoded.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length > 0 && !fill()) {
            return -1;
        }
        int count = Math.min(length, decoded.remaining());
        decoded.get(buffer, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        if (!decoded.hasRemaining()) {
            try {
                decoded = Base64.getDecoder().decode(ByteBuffer.wrap(digits, 0, readDigits()));
            } catch (IllegalArgumentException e) {
                throw new TerraceException("the text is not base64: " + e.getMessage(), e);
            }
        }
        return decoded.hasRemaining();
    }

    private int readDigits() throws IOException {
        int size = 0;
        while (size < digits.length) {
            int end = size + text.read(digits, size, digits.length - size);
            if (end < size) {
                break;
            }
            for (int i = size; i < end; i++) {
                if (digits[i] > ' ') {
                    digits[size++] = digits[i];
                }
            }
        }
        return size;
    }
}
