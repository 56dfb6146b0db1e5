package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.function.Consumer;

/** Streams the {@code data} element of a tile layer into a grid. */
final class XmlLayerData {
    private static final int MAX = WorldLimits.MAX_COORDINATE_CELLS;

    private final XmlCursor cursor;
    private final TiledElement layer;
    private final TiledElement data;
    private final SourceGrid grid;
    private final XmlText text;
    private final GidDecoder decoder = new GidDecoder();

    XmlLayerData(XmlCursor cursor, TiledElement layer, TiledElement data, SourceGrid grid) {
        this.cursor = cursor;
        this.layer = layer;
        this.data = data;
        this.grid = grid;
        this.text = new XmlText(cursor);
    }

    /** Reads up to the end of the element. */
    SourceGrid read() {
        read(layer, layer.integer("x", -MAX, MAX, 0), layer.integer("y", -MAX, MAX, 0));
        return grid;
    }

    /** Reads the cells of the whole layer or of one of its chunks. */
    private void read(TiledElement area, long x, long y) {
        try {
            if (text.startsNext()) {
                decode(regionOf(area, x, y));
            } else if (cursor.token() == XmlCursor.Token.START) {
                if (area.tag().equals("layer") && cursor.start().tag().equals("chunk")) {
                    forEach(
                            "chunk",
                            chunk -> read(
                                    chunk, x + chunk.integer("x", -MAX, MAX, 0), y + chunk.integer("y", -MAX, MAX, 0)));
                } else {
                    SourceGrid.Region region = regionOf(area, x, y);
                    forEach("tile", tile -> region.add(new int[] {gidOf(tile)}, 1));
                }
            }
        } catch (FileException e) {
            throw e;
        } catch (TerraceException e) {
            throw area.fault("in layer " + SourceNames.quote(layer.string("name")) + ", " + e.getMessage());
        }
    }

    /** Reads the element that starts here and all that follow it, each up to its end. */
    private void forEach(String tag, Consumer<TiledElement> reader) {
        while (cursor.token() == XmlCursor.Token.START) {
            TiledElement element = cursor.start();
            if (!element.tag().equals(tag)) {
                throw element.fault("<" + element.tag() + "> stands where only <" + tag + "> can");
            }
            reader.accept(element);
            if (text.startsNext()) {
                throw cursor.fault("text stands where only <" + tag + "> can");
            }
        }
    }

    private SourceGrid.Region regionOf(TiledElement area, long x, long y) {
        return grid.region(x, y, area.integer("width", 0, MAX), area.integer("height", 0, MAX));
    }

    private void decode(SourceGrid.Region region) {
        decoder.decode(text, data.string("encoding"), data.string("compression"), region);
        if (cursor.token() != XmlCursor.Token.END) {
            throw cursor.fault("an element stands in the midst of a layer's cells");
        }
    }

    private int gidOf(TiledElement tile) {
        if (text.startsNext() || cursor.token() != XmlCursor.Token.END) {
            throw tile.fault("a <tile> of a layer must be empty");
        }
        return tile.gid();
    }
}
