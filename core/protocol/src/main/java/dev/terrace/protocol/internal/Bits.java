package dev.terrace.protocol.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Bytes;

/** Reads and writes runs of bits, the highest of each byte first, and numbers in the exponential Golomb code. */
final class Bits {
    /** Every number is below two to this power, so that its code fits in a {@code long} beside a byte. */
    private static final int MAX_NUMBER_BITS = 27;

    private Bits() {}

    /** How many bits {@link Writer#unsigned} takes for a value. */
    static int lengthOf(int value) {
        return 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(value + 1)) - 1;
    }

    /** Turns 0, -1, 1, -2 and so on into 0, 1, 2, 3. */
    static int folded(int value) {
        return (value << 1) ^ (value >> (Integer.SIZE - 1));
    }

    /** Appends to an array that grows. */
    static final class Writer {
        private final Bytes.Writer bytes = new Bytes.Writer(0);
        private long pending;
        private int pendingBits;

        /** Writes a value that is not negative, in at most 32 bits. */
        void bits(int value, int count) {
            pending = pending << count | value;
            pendingBits += count;
            if (pendingBits >= Integer.SIZE) {
                pendingBits -= Integer.SIZE;
                bytes.i32(Integer.reverseBytes((int) (pending >>> pendingBits)));
            }
        }

        /** Writes {@code value + 1} in binary, after one zero less than that has digits. */
        void unsigned(int value) {
            int digits = Integer.SIZE - Integer.numberOfLeadingZeros(value + 1);
            if (digits <= Short.SIZE) {
                bits(value + 1, 2 * digits - 1);
            } else {
                bits(0, digits - 1);
                bits(value + 1, digits);
            }
        }

        void signed(int value) {
            unsigned(folded(value));
        }

        /** Fills the last byte with zeros, and returns all bytes. */
        Bytes.Writer finish() {
            bits(0, -pendingBits & (Byte.SIZE - 1));
            for (; pendingBits > 0; pendingBits -= Byte.SIZE) {
                bytes.u8((int) (pending >>> (pendingBits - Byte.SIZE)));
            }
            return bytes;
        }

        void clear() {
            bytes.clear();
            pendingBits = 0;
        }
    }

    /** Reads untrusted bytes. Each method throws a {@link TerraceException} if they do not hold what it reads. */
    static final class Reader {
        private final byte[] bytes;
        private int position;

        /** The next bits, from the highest down, and then zeros. */
        private long window;

        private int windowBits;

        Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        /** Whether only the zeros that fill the last byte are left. */
        boolean atEnd() {
            return position == bytes.length && windowBits < Byte.SIZE && window == 0;
        }

        int bits(int count) {
            if (windowBits < count) {
                fill();
                if (windowBits < count) {
                    throw new TerraceException("a run of bits ends too soon");
                }
            }
            int value = (int) (window >>> (Long.SIZE - count));
            window <<= count;
            windowBits -= count;
            return value;
        }

        int unsigned() {
            if (windowBits < MAX_NUMBER_BITS) {
                fill();
            }
            int zeros = Long.numberOfLeadingZeros(window);
            if (zeros >= MAX_NUMBER_BITS) {
                throw new TerraceException("a number in a run of bits is too long or cut off");
            }
            return bits(2 * zeros + 1) - 1;
        }

        int signed() {
            int folded = unsigned();
            return (folded >>> 1) ^ -(folded & 1);
        }

        private void fill() {
            while (windowBits <= Long.SIZE - Byte.SIZE && position < bytes.length) {
                windowBits += Byte.SIZE;
                window |= (bytes[position++] & 0xFFL) << (Long.SIZE - windowBits);
            }
        }
    }
}
