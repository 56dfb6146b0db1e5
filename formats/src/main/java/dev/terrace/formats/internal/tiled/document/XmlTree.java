package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;

/** Reads an XML file into elements. The cells of tile layers go to the store instead. */
final class XmlTree {
    private final XmlCursor cursor;
    private final CellStore cells;
    private int elementCount;

    XmlTree(XmlCursor cursor, CellStore cells) {
        this.cursor = cursor;
        this.cells = cells;
    }

    Element read(String rootTag) {
        cursor.next();
        Element start = cursor.start();
        if (!start.tag().equals(rootTag)) {
            throw start.fault("it holds a <" + start.tag() + ">, not a Tiled <" + rootTag + ">");
        }
        Element root = complete(start, 1);
        cursor.next(); // Refuses anything after the root, such as a second map.
        return root;
    }

    private Element complete(Element start, int depth) {
        checkLimits(depth);
        List<Element> children = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        while (cursor.next() != XmlCursor.Token.END) {
            if (cursor.token() == XmlCursor.Token.START) {
                children.add(completeChild(start, depth + 1));
            } else if (children.isEmpty() && text.append(cursor.text()).length() > FormatLimits.MAX_TEXT_CHARS) {
                throw start.fault("a text is longer than the limit of " + FormatLimits.MAX_TEXT_CHARS + " characters");
            }
        }
        return start.with(children, children.isEmpty() && !text.isEmpty() ? text.toString() : "", null);
    }

    private Element completeChild(Element parent, int depth) {
        Element start = cursor.start();
        if (parent.tag().equals("layer") && start.tag().equals("data")) {
            checkLimits(depth);
            return start.with(List.of(), "", new XmlLayerData(cursor, parent, start, cells.newGrid()).read());
        }
        return complete(start, depth);
    }

    private void checkLimits(int depth) {
        try {
            Documents.checkLimits(depth, ++elementCount);
        } catch (TerraceException e) {
            throw cursor.fault(String.valueOf(e.getMessage()));
        }
    }
}
