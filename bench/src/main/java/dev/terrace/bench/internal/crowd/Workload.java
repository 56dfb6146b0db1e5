package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.Field;
import dev.terrace.world.map.Fog;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Who walks where.
 *
 * @param waves join one after another, each into a band of rows of its own
 * @param fog of Terrace's level
 * @param beyondCells how far Terrace's map goes on past the field, to the right and down
 */
record Workload(Field field, List<Wave> waves, Fog fog, int beyondCells) {
    /** Players that join together. With them the field opens up to {@code endRow}. */
    record Wave(IntList starts, int endRow) {}

    static Workload square(int players, int pillarPercent) {
        Field field = Field.squareFor(players, pillarPercent);
        Wave all = new Wave(IntList.of(field.scatter(players, 0, field.heightCells())), field.heightCells());
        return new Workload(field, List.of(all), Fog.OPEN, 0);
    }

    /** A field that grows with the crowd, as dense as the square for {@code likePlayers} and as wide. */
    static Workload growing(int likePlayers, List<Integer> totals) {
        int width = Field.squareFor(likePlayers, 0).widthCells();
        IntUnaryOperator rowsFor = players -> players * width / likePlayers;
        Field field = new Field(width, rowsFor.applyAsInt(totals.get(totals.size() - 1)), 0);
        List<Wave> waves = new ArrayList<>();
        int before = 0;
        for (int total : totals) {
            int endRow = rowsFor.applyAsInt(total);
            waves.add(new Wave(IntList.of(field.scatter(total - before, rowsFor.applyAsInt(before), endRow)), endRow));
            before = total;
        }
        return new Workload(field, waves, Fog.OPEN, 0);
    }

    Workload withFog(Fog fog) {
        return new Workload(field, waves, fog, beyondCells);
    }

    Workload withMapSide(int sideCells) {
        return new Workload(field, waves, fog, sideCells - field.widthCells());
    }

    /** The cell of each bot, by its number. */
    int[] starts() {
        return waves.stream().flatMapToInt(wave -> wave.starts().intStream()).toArray();
    }

    /** Writes a line with the x and y of each bot to a new file. */
    Path writeStarts(Path folder) throws IOException {
        List<String> lines = Arrays.stream(starts())
                .mapToObj(cell -> field.x(cell) + " " + field.y(cell))
                .toList();
        return Files.write(Files.createTempFile(folder, "starts", ".txt"), lines);
    }
}
