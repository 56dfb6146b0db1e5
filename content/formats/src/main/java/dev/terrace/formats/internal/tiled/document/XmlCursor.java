package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Steps through an XML file. It reads no DTD and no other file, and never holds more than a piece of a text. */
final class XmlCursor {
    private static final int CDATA_PIECE_CHARS = 1 << 14;
    private static final String BEFORE_PARSER_MESSAGE = "Message: ";

    enum Token {
        START,
        TEXT,
        END
    }

    private final Path file;
    private final XMLStreamReader xml;
    private Token token = Token.END;
    private long bytesOfStep;

    XmlCursor(Path file, InputStream in) {
        this.file = file;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.cdataChunkSize", CDATA_PIECE_CHARS);
        try {
            xml = factory.createXMLStreamReader(new XmlDecoder(file, new BoundedSteps(in)));
        } catch (IOException e) {
            throw FileException.of(file, e);
        } catch (XMLStreamException e) {
            throw malformed(file, e);
        }
    }

    /** Moves to the next token, skipping comments. The end of the file counts as one more {@link Token#END}. */
    Token next() {
        try {
            Token found = null;
            while (found == null) {
                bytesOfStep = 0;
                found = switch (xml.next()) {
                    case XMLStreamConstants.START_ELEMENT -> Token.START;
                    case XMLStreamConstants.END_ELEMENT, XMLStreamConstants.END_DOCUMENT -> Token.END;
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> Token.TEXT;
                    case XMLStreamConstants.ENTITY_REFERENCE -> throw fault("entities are not read");
                    default -> null;
                };
            }
            token = found;
            return token;
        } catch (XMLStreamException e) {
            throw malformed(file, e);
        }
    }

    Token token() {
        return token;
    }

    /** The element that starts here, without its content. */
    TiledElement start() {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        return new TiledElement(file, line(), xml.getLocalName(), Map.copyOf(attributes), List.of(), "", null);
    }

    /** The piece of text here, which is valid until the next step. */
    CharBuffer text() {
        return CharBuffer.wrap(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
    }

    FileException fault(String cause) {
        return new FileException(file, line(), cause);
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }

    /** The parser gathers a whole tag or comment in one step, and has no setting that bounds it. */
    private final class BoundedSteps extends FilterInputStream {
        BoundedSteps(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            count(1);
            return super.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            count(count);
            return count;
        }

        private void count(int bytes) {
            if (bytesOfStep > FormatLimits.MAX_TAG_BYTES) {
                throw new FileException(
                        file,
                        xml == null ? 1 : line(),
                        "a tag with its attributes, or a comment, is longer than the limit of "
                                + FormatLimits.MAX_TAG_BYTES + " bytes");
            }
            bytesOfStep += bytes;
        }
    }

    private static FileException malformed(Path file, XMLStreamException failure) {
        String message = String.valueOf(failure.getMessage());
        int start = message.indexOf(BEFORE_PARSER_MESSAGE);
        String cause = "it is not valid XML: "
                + (start < 0 ? message : message.substring(start + BEFORE_PARSER_MESSAGE.length()));
        Location place = failure.getLocation();
        return new FileException(file, place == null ? 1 : Math.max(1, place.getLineNumber()), cause);
    }
}
