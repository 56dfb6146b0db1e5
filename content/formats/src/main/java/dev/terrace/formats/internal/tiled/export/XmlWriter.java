package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.world.map.Property;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Writes XML with one element a line. A failure to write is an {@link UncheckedIOException}. */
final class XmlWriter {
    private final Writer out;
    private int depth;
    private boolean inStartTag;

    XmlWriter(Writer out) {
        this.out = out;
        write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    }

    void element(XmlTag tag) {
        element(tag, () -> {});
    }

    /** Writes an element around what {@code content} writes. */
    void element(XmlTag tag, Runnable content) {
        endStartTag();
        write(" ".repeat(depth) + tag.opening());
        inStartTag = true;
        depth++;
        content.run();
        depth--;
        write(inStartTag ? "/>\n" : " ".repeat(depth) + "</" + tag.name() + ">\n");
        inStartTag = false;
    }

    /** Writes lines that need no escaping. */
    void lines(CharSequence text) {
        endStartTag();
        write(text);
    }

    void properties(Map<String, Property> properties) {
        if (!properties.isEmpty()) {
            element(
                    new XmlTag("properties"),
                    () -> new TreeMap<>(properties)
                            .forEach((name, value) -> property(new XmlTag("property").with("name", name), value)));
        }
    }

    private void property(XmlTag tag, Property property) {
        if (property instanceof Property.Group group) {
            element(
                    tag.with("type", "class").with("propertytype", group.type(), ""),
                    () -> properties(group.members()));
        } else if (property instanceof Property.Items items) {
            element(tag.with("type", "list"), () -> items.values().forEach(item -> property(new XmlTag("item"), item)));
        } else if (property instanceof Property.Text text) {
            element(tag.with("value", text.value()));
        } else if (property instanceof Property.FilePath path) {
            element(tag.with("type", "file").with("value", path.value()));
        } else if (property instanceof Property.Colour colour) {
            element(tag.with("type", "color").with("value", "#" + HexFormat.of().toHexDigits(colour.argb())));
        } else if (property instanceof Property.Reference reference) {
            element(tag.with("type", "object").with("value", reference.objectId()));
        } else {
            String type =
                    property instanceof Property.Flag ? "bool" : property instanceof Property.Whole ? "int" : "float";
            element(tag.with("type", type).with("value", PropertyValues.text(property)));
        }
    }

    private void endStartTag() {
        if (inStartTag) {
            write(">\n");
            inStartTag = false;
        }
    }

    private void write(CharSequence text) {
        try {
            out.append(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
