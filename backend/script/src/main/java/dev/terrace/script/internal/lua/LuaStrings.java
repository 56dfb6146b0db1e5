package dev.terrace.script.internal.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.internal.Unicode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Turns Lua's strings, which are any bytes, into Java's and back without loss. UTF-8 becomes the text that it encodes.
 * Each other byte becomes a lone surrogate from U+DC80 to U+DCFF, which no UTF-8 can yield.
 */
final class LuaStrings {
    private static final int ESCAPE = 0xDC00;
    private static final int LEAST_ESCAPED_BYTE = 0x80;

    private LuaStrings() {}

    static String decode(ByteBuffer bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.remaining());
        while (decoder.decode(bytes, text, true).isError()) {
            text.put((char) (ESCAPE | Byte.toUnsignedInt(bytes.get())));
        }
        return text.flip().toString();
    }

    /** Any other lone surrogate, which only Java code can have made, becomes a question mark. */
    static byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
        text.codePoints().forEach(point -> {
            if (point >= ESCAPE + LEAST_ESCAPED_BYTE && point <= ESCAPE + 0xFF) {
                bytes.write(point - ESCAPE);
            } else {
                bytes.writeBytes(Character.toString(point).getBytes(UTF_8));
            }
        });
        return bytes.toByteArray();
    }

    /** The text as it is shown to people, with U+FFFD for what is not UTF-8. */
    static String readable(String text) {
        return Unicode.isWellFormed(text) ? text : new String(encode(text), UTF_8);
    }
}
