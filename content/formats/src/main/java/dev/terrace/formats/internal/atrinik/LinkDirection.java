package dev.terrace.formats.internal.atrinik;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The directions in which one Atrinik map can adjoin another. Each has the number N of its {@code tile_path_N} field.
 */
enum LinkDirection {
    NORTH(1, 0, -1, 0),
    EAST(2, 1, 0, 0),
    SOUTH(3, 0, 1, 0),
    WEST(4, -1, 0, 0),
    NORTH_EAST(5, 1, -1, 0),
    SOUTH_EAST(6, 1, 1, 0),
    SOUTH_WEST(7, -1, 1, 0),
    NORTH_WEST(8, -1, -1, 0),
    UP(9, 0, 0, 1),
    DOWN(10, 0, 0, -1);

    final int number;
    final int dx;
    final int dy;
    final int dz;

    LinkDirection(int number, int dx, int dy, int dz) {
        this.number = number;
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }

    static @Nullable LinkDirection numbered(int number) {
        return Stream.of(values())
                .filter(side -> side.number == number)
                .findAny()
                .orElse(null);
    }

    LinkDirection opposite() {
        return Stream.of(values())
                .filter(side -> side.dx == -dx && side.dy == -dy && side.dz == -dz)
                .findAny()
                .orElseThrow();
    }
}
