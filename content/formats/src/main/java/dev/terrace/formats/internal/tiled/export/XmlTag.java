package dev.terrace.formats.internal.tiled.export;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;

/** An XML element's name and attributes, in the order in which they are given. */
final class XmlTag {
    private static final int DECIMALS = 6;

    private final String name;
    private final StringBuilder attributes = new StringBuilder();

    XmlTag(String name) {
        this.name = name;
    }

    /** A number to a millionth, which is finer than a subunit, with no exponent or trailing zeros. */
    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A colour without its alpha. */
    static String colour(int argb) {
        return "#" + HexFormat.of().toHexDigits(argb).substring(2);
    }

    XmlTag with(String attribute, String value) {
        attributes.append(' ').append(attribute).append("=\"");
        value.codePoints().forEach(this::append);
        attributes.append('"');
        return this;
    }

    XmlTag with(String attribute, double value) {
        return with(attribute, number(value));
    }

    /** Adds an attribute unless it has its default. */
    XmlTag with(String attribute, String value, String absent) {
        return value.equals(absent) ? this : with(attribute, value);
    }

    XmlTag with(String attribute, double value, double absent) {
        return with(attribute, number(value), number(absent));
    }

    String name() {
        return name;
    }

    /** The start tag without its closing bracket. */
    String opening() {
        return "<" + name + attributes;
    }

    // Attributes are escaped here because the JDK's writer leaves line breaks in them, which a reader turns into
    // spaces.
    private void append(int character) {
        switch (character) {
            case '&' -> attributes.append("&amp;");
            case '<' -> attributes.append("&lt;");
            case '>' -> attributes.append("&gt;");
            case '"' -> attributes.append("&quot;");
            case '\t', '\n', '\r' -> attributes.append("&#").append(character).append(';');
            default -> attributes.appendCodePoint(isInXml(character) ? character : 0xFFFD);
        }
    }

    private static boolean isInXml(int character) {
        return character >= ' ' && Character.getType(character) != Character.SURROGATE && (character | 1) != 0xFFFF;
    }
}
