package dev.terrace.world.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.Arrays;

/** Reads and writes little-endian numbers, unsigned varints and text in a byte array. */
public final class Bytes {
    private static final int MORE = 0x80;
    private static final int VARINT_BITS = 7;

    private Bytes() {}

    /** Appends to an array that grows. */
    public static final class Writer {
        private byte[] bytes;
        private int size;

        public Writer(int expectedBytes) {
            bytes = new byte[Math.max(expectedBytes, 16)];
        }

        public void u8(int value) {
            if (size == bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * size);
            }
            bytes[size++] = (byte) value;
        }

        public void i16(int value) {
            u8(value);
            u8(value >> Byte.SIZE);
        }

        public void i32(int value) {
            if (size + Integer.BYTES > bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * bytes.length);
            }
            for (int i = 0; i < Integer.BYTES; i++) {
                bytes[size + i] = (byte) (value >> (i * Byte.SIZE));
            }
            size += Integer.BYTES;
        }

        public void varint(int value) {
            int rest = value;
            for (; (rest & -MORE) != 0; rest >>>= VARINT_BITS) {
                u8(rest | MORE);
            }
            u8(rest);
        }

        public void text(String text) {
            byte[] utf8 = text.getBytes(UTF_8);
            varint(utf8.length);
            raw(utf8, 0, utf8.length);
        }

        public void raw(byte[] source, int offset, int length) {
            if (size + length > bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + length));
            }
            System.arraycopy(source, offset, bytes, size, length);
            size += length;
        }

        public void raw(Writer source) {
            raw(source.bytes, 0, source.size);
        }

        public int size() {
            return size;
        }

        /** Discards what was written, and keeps the array for reuse. */
        public void clear() {
            size = 0;
        }

        public byte[] toArray() {
            return Arrays.copyOf(bytes, size);
        }
    }

    /** Reads untrusted bytes. Each method throws a {@link TerraceException} if they do not hold what it reads. */
    public static final class Reader {
        private final byte[] bytes;
        private int position;

        public Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        public int u8() {
            return bytes[take(1)] & 0xFF;
        }

        public int i16() {
            return (short) (u8() | u8() << Byte.SIZE);
        }

        /** Reads a varint, which is never negative. */
        public int varint() {
            long value = 0;
            for (int shift = 0; shift < Integer.SIZE; shift += VARINT_BITS) {
                int next = u8();
                value |= (long) (next & ~MORE) << shift;
                if (next < MORE) {
                    return WorldLimits.checkRange("a number", value, 0, Integer.MAX_VALUE);
                }
            }
            throw new TerraceException("a number is too long at byte " + position);
        }

        public String text() {
            int length = varint();
            return new String(bytes, take(length), length, UTF_8);
        }

        public boolean atEnd() {
            return position == bytes.length;
        }

        public void expectEnd() {
            if (!atEnd()) {
                throw new TerraceException("unexpected data at byte " + position);
            }
        }

        private int take(int length) {
            if (length > bytes.length - position) {
                throw new TerraceException("the data ends too soon, at byte " + bytes.length);
            }
            position += length;
            return position - length;
        }
    }
}
