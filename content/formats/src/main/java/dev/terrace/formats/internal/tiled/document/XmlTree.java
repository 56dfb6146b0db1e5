package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;

/** Reads an XML file into elements. The cells of tile layers go to the store instead. */
final class XmlTree {
    private final XmlCursor cursor;
    private final CellStore cells;
    private final ImportMemory memory;
    private int elementCount;

    XmlTree(XmlCursor cursor, CellStore cells, ImportMemory memory) {
        this.memory = memory;
        this.cursor = cursor;
        this.cells = cells;
    }

    TiledElement read(String rootTag) {
        cursor.next();
        TiledElement start = cursor.start();
        if (!start.tag().equals(rootTag)) {
            throw start.fault("it holds a <" + start.tag() + ">, not a Tiled <" + rootTag + ">");
        }
        TiledElement root = complete(start, 1);
        // Reading on makes the parser refuse anything after the root, such as a second map.
        cursor.next();
        memory.checkRoom(root.file(), 0);
        return root;
    }

    private TiledElement complete(TiledElement start, int depth) {
        checkLimits(depth);
        List<TiledElement> children = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        while (cursor.next() != XmlCursor.Token.END) {
            if (cursor.token() == XmlCursor.Token.START) {
                TiledElement child = completeChild(start, depth + 1);
                memory.count(child.heapBytes());
                if (memory.hasRoom()) {
                    children.add(child);
                }
            } else if (children.isEmpty()
                    && memory.hasRoom()
                    && text.append(cursor.text()).length() > FormatLimits.MAX_TEXT_CHARS) {
                throw start.fault("a text is longer than the limit of " + FormatLimits.MAX_TEXT_CHARS + " characters");
            }
        }
        return start.with(children, children.isEmpty() && !text.isEmpty() ? text.toString() : "", null);
    }

    private TiledElement completeChild(TiledElement parent, int depth) {
        TiledElement start = cursor.start();
        if (parent.tag().equals("layer") && start.tag().equals("data")) {
            checkLimits(depth);
            return start.with(List.of(), "", new XmlLayerData(cursor, parent, start, cells.newGrid()).read());
        }
        return complete(start, depth);
    }

    private void checkLimits(int depth) {
        try {
            DocumentReader.checkLimits(depth, ++elementCount);
        } catch (TerraceException e) {
            throw cursor.fault(String.valueOf(e.getMessage()));
        }
    }
}
