package dev.terrace.web.internal.platform;

import static java.lang.Integer.rotateRight;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** SHA-256 as FIPS 180-4 defines it. The variables have the standard's names. */
final class Sha256 {
    static final int BLOCK_BYTES = 64;

    private static final int ROUNDS = 64;
    private static final int STATE_WORDS = 8;
    private static final int[] PRIMES = IntStream.iterate(2, n -> n + 1)
            .filter(n -> IntStream.range(2, n).noneMatch(divisor -> n % divisor == 0))
            .limit(ROUNDS)
            .toArray();
    private static final int[] K = fractionsOf(Math::cbrt, ROUNDS);
    private static final int[] INITIAL_STATE = fractionsOf(Math::sqrt, STATE_WORDS);

    private final int[] state = INITIAL_STATE.clone();
    private final int[] w = new int[ROUNDS];

    private Sha256() {}

    static byte[] of(byte[] content) {
        int wholeBytes = content.length - content.length % BLOCK_BYTES;
        int restBytes = content.length - wholeBytes;
        byte[] tail = new byte[restBytes < BLOCK_BYTES - Long.BYTES ? BLOCK_BYTES : 2 * BLOCK_BYTES];
        System.arraycopy(content, wholeBytes, tail, 0, restBytes);
        tail[restBytes] = Byte.MIN_VALUE;
        ByteBuffer.wrap(tail).putLong(tail.length - Long.BYTES, (long) content.length * Byte.SIZE);

        Sha256 hash = new Sha256();
        hash.absorb(content, wholeBytes);
        hash.absorb(tail, tail.length);
        ByteBuffer digest = ByteBuffer.allocate(STATE_WORDS * Integer.BYTES);
        for (int word : hash.state) {
            digest.putInt(word);
        }
        return digest.array();
    }

    /** The first 32 bits after the point in a root of each of the first primes. */
    private static int[] fractionsOf(DoubleUnaryOperator root, int count) {
        return Arrays.stream(PRIMES, 0, count)
                .map(prime -> (int) (long) (root.applyAsDouble(prime) % 1 * 0x1p32))
                .toArray();
    }

    private void absorb(byte[] bytes, int end) {
        for (int start = 0; start < end; start += BLOCK_BYTES) {
            schedule(bytes, start);
            compress();
        }
    }

    private void schedule(byte[] bytes, int start) {
        for (int t = 0, i = start; t < 16; t++, i += Integer.BYTES) {
            w[t] = bytes[i] << 24 | (bytes[i + 1] & 0xFF) << 16 | (bytes[i + 2] & 0xFF) << 8 | (bytes[i + 3] & 0xFF);
        }
        for (int t = 16; t < ROUNDS; t++) {
            int s0 = rotateRight(w[t - 15], 7) ^ rotateRight(w[t - 15], 18) ^ (w[t - 15] >>> 3);
            int s1 = rotateRight(w[t - 2], 17) ^ rotateRight(w[t - 2], 19) ^ (w[t - 2] >>> 10);
            w[t] = w[t - 16] + s0 + w[t - 7] + s1;
        }
    }

    private void compress() {
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        int e = state[4];
        int f = state[5];
        int g = state[6];
        int h = state[7];
        for (int t = 0; t < ROUNDS; t++) {
            int t1 = h
                    + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25))
                    + ((e & f) ^ (~e & g))
                    + K[t]
                    + w[t];
            int t2 = (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
            h = g;
            g = f;
            f = e;
            e = d + t1;
            d = c;
            c = b;
            b = a;
            a = t1 + t2;
        }
        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
        state[5] += f;
        state[6] += g;
        state[7] += h;
    }
}
