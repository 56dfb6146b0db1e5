package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of an XML file, in the encoding that its first bytes or its declaration give. The JDK's parser could decode
 * it, but prints each bad byte on standard error, and has no setting against that.
 */
final class XmlDecoder extends Reader {
    private static final int BUFFER_BYTES = 1 << 13;
    private static final String DECLARATION_START = "<?xml";
    private static final Pattern DECLARED = Pattern.compile("<\\?xml\\s[^>]*?\\sencoding\\s*=\\s*[\"']([^\"'>]*)[\"']");

    /** The first bytes of a file, in hexadecimal, and what they say of its encoding. */
    private record Signature(String hex, String encoding, boolean isByteOrderMark) {}

    /** The first that matches counts. */
    private static final List<Signature> SIGNATURES = List.of(
            new Signature("efbbbf", "UTF-8", true),
            new Signature("0000feff", "UTF-32BE", true),
            new Signature("fffe0000", "UTF-32LE", true),
            new Signature("feff", "UTF-16BE", true),
            new Signature("fffe", "UTF-16LE", true),
            new Signature("0000003c", "UTF-32BE", false),
            new Signature("3c000000", "UTF-32LE", false),
            new Signature("003c", "UTF-16BE", false),
            new Signature("3c00", "UTF-16LE", false),
            new Signature("4c6fa794", "IBM037", false),
            new Signature("", "UTF-8", false));

    private final Path file;
    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_BYTES).flip();
    private final CharsetDecoder decoder;
    private boolean atEnd;
    private int line = 1;

    XmlDecoder(Path file, InputStream in) throws IOException {
        this.file = file;
        this.in = in;
        readBytes();
        String start = HexFormat.of().formatHex(bytes.array(), 0, Math.min(Integer.BYTES, bytes.limit()));
        Signature signature = SIGNATURES.stream()
                .filter(each -> start.startsWith(each.hex()))
                .findFirst()
                .orElseThrow();
        Charset charset = charsetNamed(signature.encoding());
        if (signature.isByteOrderMark()) {
            bytes.position(signature.hex().length() / 2);
        } else {
            charset = declaredOr(charset);
        }
        decoder = charset.newDecoder().onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (!chars.hasRemaining() && !decodeMore()) {
            return -1;
        }
        int count = Math.min(length, chars.remaining());
        chars.get(buffer, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** A declaration counts only if it is itself written in the encoding that it names. */
    private Charset declaredOr(Charset apparent) {
        Matcher declaration = DECLARED.matcher(apparent.decode(bytes.duplicate()));
        if (!declaration.lookingAt()) {
            return apparent;
        }
        Charset declared = charsetNamed(declaration.group(1));
        return declared.decode(bytes.duplicate()).toString().startsWith(DECLARATION_START) ? declared : apparent;
    }

    private Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new FileException(file, 1, "its encoding " + SourceNames.quote(name) + " is not known");
        }
    }

    /** Returns false at the end. All the text before a bad byte is given out first, so that its line is known. */
    private boolean decodeMore() throws IOException {
        CoderResult result;
        chars.clear();
        do {
            readBytes();
            result = decoder.decode(bytes, chars, atEnd);
        } while (result.isUnderflow() && chars.position() == 0 && !atEnd);
        chars.flip();
        if (result.isError() && !chars.hasRemaining()) {
            throw new FileException(
                    file,
                    line,
                    "it is not valid " + decoder.charset() + "; save it as UTF-8, or declare the encoding that it has");
        }
        for (int i = 0; i < chars.limit(); i++) {
            line += chars.get(i) == '\n' ? 1 : 0;
        }
        return chars.hasRemaining();
    }

    private void readBytes() throws IOException {
        bytes.compact();
        bytes.position(bytes.position() + in.readNBytes(bytes.array(), bytes.position(), bytes.remaining()));
        atEnd = bytes.hasRemaining();
        bytes.flip();
    }
}
