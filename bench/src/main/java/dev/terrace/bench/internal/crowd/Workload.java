package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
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
 * The players of a benchmark, and the field that they walk on.
 *
 * @param waves groups that join one after another, each into a band of rows of its own
 * @param fog the fog of Terrace's level
 * @param beyondCells how far Terrace's map goes on past the field, to the right and down
 */
record Workload(CrowdField field, List<Wave> waves, Fog fog, int beyondCells) {
    /** Players that join together. When they do, the field opens up to {@code endRow}. */
    record Wave(IntList starts, int endRow) {}

    static Workload square(int players, int pillarPercent) {
        return on(CrowdField.squareFor(players, pillarPercent), players);
    }

    static Workload on(CrowdField field, int players) {
        Wave all = new Wave(IntList.of(field.scatter(players, 0, field.heightCells())), field.heightCells());
        return new Workload(field, List.of(all), Fog.OPEN, 0);
    }

    /**
     * A workload whose field gains rows as the crowd grows. It is as wide and as densely filled as the square for
     * {@code likePlayers}.
     */
    static Workload growing(int likePlayers, List<Integer> totals) {
        int width = CrowdField.squareFor(likePlayers, 0).widthCells();
        IntUnaryOperator rowsFor = players -> players * width / likePlayers;
        CrowdField field = new CrowdField(width, rowsFor.applyAsInt(totals.get(totals.size() - 1)), 0);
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
