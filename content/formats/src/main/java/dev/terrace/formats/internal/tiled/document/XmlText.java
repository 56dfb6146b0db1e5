package dev.terrace.formats.internal.tiled.document;

import java.io.InputStream;
import java.nio.CharBuffer;

/** The text between two tags as a stream of ASCII, in which any other character is a question mark. */
final class XmlText extends InputStream {
    private final XmlCursor cursor;
    private CharBuffer piece = CharBuffer.allocate(0);
    private boolean atTag;

    XmlText(XmlCursor cursor) {
        this.cursor = cursor;
    }

    /** Moves past the current tag and any white space, and returns whether text comes before the next tag. */
    boolean startsNext() {
        atTag = false;
        while (fill()) {
            if (piece.get(piece.position()) > ' ') {
                return true;
            }
            piece.get();
        }
        return false;
    }

    @Override
    public int read() {
        return fill() ? ascii(piece.get()) : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (length > 0 && !fill()) {
            return -1;
        }
        char[] chars = piece.array();
        int start = piece.position();
        int count = Math.min(length, piece.remaining());
        for (int i = 0; i < count; i++) {
            buffer[offset + i] = ascii(chars[start + i]);
        }
        piece.position(start + count);
        return count;
    }

    private boolean fill() {
        while (!piece.hasRemaining() && !atTag) {
            atTag = cursor.next() != XmlCursor.Token.TEXT;
            if (!atTag) {
                piece = cursor.text();
            }
        }
        return piece.hasRemaining();
    }

    private static byte ascii(char character) {
        return (byte) (character < 0x80 ? character : '?');
    }
}
