package dev.terrace.formats.internal.atrinik;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one map lies from another, in the order of the numbers of {@code tile_path_N}. */
enum Side {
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

    Side(int number, int dx, int dy, int dz) {
        this.number = number;
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }

    static @Nullable Side numbered(int number) {
        return Stream.of(values())
                .filter(side -> side.number == number)
                .findAny()
                .orElse(null);
    }

    Side opposite() {
        return Stream.of(values())
                .filter(side -> side.dx == -dx && side.dy == -dy && side.dz == -dz)
                .findAny()
                .orElseThrow();
    }
}
