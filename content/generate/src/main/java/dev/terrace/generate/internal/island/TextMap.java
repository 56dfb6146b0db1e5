package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** A map as one character a cell. It works out each row when asked, so its memory does not grow with area. */
public final class TextMap {
    public static final char OCEAN = '~';
    public static final char LAND = '.';
    public static final char CITY = 'C';
    public static final char TIP = 'T';
    public static final char VERTEX = 'V';
    public static final char SITE = 'R';

    @FunctionalInterface
    private interface RowPainter {
        void draw(int y, char[] row);
    }

    private final Size size;
    private final RowPainter painter;

    private TextMap(Size size, RowPainter painter) {
        this.size = size;
        this.painter = painter;
    }

    static TextMap ocean(Size size) {
        return new TextMap(size, (y, row) -> Arrays.fill(row, OCEAN));
    }

    public Size size() {
        return size;
    }

    public char[] row(int y) {
        char[] row = new char[size.width()];
        painter.draw(y, row);
        return row;
    }

    /** Writes the rows, ending each with a line feed on every platform. */
    public void writeTo(Writer out) throws IOException {
        for (int y = 0; y < size.height(); y++) {
            out.write(row(y));
            out.write('\n');
        }
        out.flush();
    }

    TextMap withCity(CellBox city) {
        return with((y, row) -> {
            if (city.contains(city.minX(), y)) {
                Arrays.fill(row, city.minX(), city.maxX() + 1, CITY);
            }
        });
    }

    TextMap withLand(ColumnArea land) {
        return with((y, row) -> {
            for (int x = land.west(); x <= land.east(); x++) {
                row[x] = land.contains(x, y) ? LAND : row[x];
            }
        });
    }

    TextMap withCoast(ColumnArea land) {
        return with((y, row) -> {
            for (int x = land.west(); x <= land.east(); x++) {
                boolean inland = land.contains(x - 1, y)
                        && land.contains(x + 1, y)
                        && land.contains(x, y - 1)
                        && land.contains(x, y + 1);
                row[x] = land.contains(x, y) && !inland ? LAND : row[x];
            }
        });
    }

    TextMap withMarks(List<IslandCell> spots, char mark) {
        return with((y, row) -> spots.stream().filter(spot -> spot.y() == y).forEach(spot -> row[spot.x()] = mark));
    }

    private TextMap with(RowPainter over) {
        return new TextMap(size, (y, row) -> {
            painter.draw(y, row);
            over.draw(y, row);
        });
    }
}
