package dev.terrace.protocol.internal.proto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.internal.Bytes;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The immutable value of a {@code bytes} field. */
public final class ByteString {
    public static final ByteString EMPTY = wrap(new byte[0]);

    private final byte[] array;
    private final int offset;
    private final int size;

    /** 0 until it is asked for. Threads that race to fill it all get the same. */
    private int hash;

    private ByteString(byte[] array, int offset, int size) {
        Objects.checkFromIndexSize(offset, size, array.length);
        this.array = array;
        this.offset = offset;
        this.size = size;
    }

    public static ByteString copyFrom(byte[] bytes) {
        return wrap(bytes.clone());
    }

    public static ByteString copyFrom(Iterable<ByteString> parts) {
        Bytes.Writer whole = new Bytes.Writer(0);
        for (ByteString part : parts) {
            part.writeTo(whole);
        }
        return wrap(whole.toArray());
    }

    public static ByteString copyFromUtf8(String text) {
        return wrap(text.getBytes(UTF_8));
    }

    public static ByteString fromHex(String digits) {
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
        }
        return wrap(bytes);
    }

    /** Shares the array, which the caller must never change again. */
    public static ByteString wrap(byte[] bytes) {
        return wrap(bytes, 0, bytes.length);
    }

    /** Shares a part of the array, which the caller must never change again. */
    public static ByteString wrap(byte[] bytes, int offset, int size) {
        return new ByteString(bytes, offset, size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public byte byteAt(int index) {
        return array[offset + Objects.checkIndex(index, size)];
    }

    public ByteString substring(int from) {
        return substring(from, size);
    }

    public ByteString substring(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return wrap(array, offset + from, to - from);
    }

    public ByteString concat(ByteString other) {
        byte[] both = new byte[size + other.size];
        copyTo(both, 0);
        other.copyTo(both, size);
        return wrap(both);
    }

    public boolean startsWith(ByteString prefix) {
        return size >= prefix.size && substring(0, prefix.size).equals(prefix);
    }

    public void copyTo(byte[] target, int targetOffset) {
        System.arraycopy(array, offset, target, targetOffset, size);
    }

    public void writeTo(Bytes.Writer out) {
        out.raw(array, offset, size);
    }

    public byte[] toByteArray() {
        return Arrays.copyOfRange(array, offset, offset + size);
    }

    public ByteBuffer asReadOnlyByteBuffer() {
        return ByteBuffer.wrap(array, offset, size).slice().asReadOnlyBuffer();
    }

    public String toString(Charset charset) {
        return new String(array, offset, size, charset);
    }

    /** The bytes as protobuf's text format writes them between quotes. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++) {
            int value = byteAt(i) & 0xFF;
            if (value >= ' ' && value <= '~' && value != '"' && value != '\\') {
                text.append((char) value);
            } else {
                text.append('\\').append(value >> 6).append((value >> 3) & 7).append(value & 7);
            }
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ByteString that
                && Arrays.equals(array, offset, offset + size, that.array, that.offset, that.offset + that.size);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Arrays.hashCode(toByteArray());
            hash = known;
        }
        return known;
    }
}
