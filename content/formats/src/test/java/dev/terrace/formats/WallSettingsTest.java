package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.WallSettings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallSettingsTest extends SourcesTestBase {
    private static final String ARENA = "GameType 1\nBarrierMaker 10 0 0 1 0\n";

    @Test
    void aLayerOverridesTheMapForItsLevelAndAnExportKeepsBoth() {
        Imported before = sources.read(properties("wall_cell_size:int=512", "wall_cells_per_tick:int=9")
                + TILESET
                + layer("Ground", "", "1")
                + with(layer("Attic", "", "1"), "level=1", "wall_cell_size=auto", "shared_wall_scope:bool=true"));
        Path file = folder.resolve("out/map.tmx");
        Exporter.toTmx(before.map(), null, file, false);

        for (Imported imported : List.of(before, Sources.run(Importer.of(file)))) {
            assertThat(imported.map().definition().levels())
                    .extracting(Level::walls)
                    .containsExactly(new WallSettings(512, 9, false), new WallSettings(0, 9, true));
            assertThat(imported.report().omitted()).noneMatch(note -> note.contains("wall"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wall_cell_size | 32 | 32 | 0 | false",
                "WallCellSize | 1,024 | 1024 | 0 | false",
                "Wall-Cell-Size | ' 512.0 ' | 512 | 0 | false",
                "WALL_CELL_SIZE | Auto | 0 | 0 | false",
                "wallCellsPerTick | +7 | 0 | 7 | false",
                "wall_cells_per_tick | 0 | 0 | 0 | false",
                "SharedWallScope | On | 0 | 0 | true",
                "shared_wall_scope | no | 0 | 0 | false"
            })
    void namesAndValuesAreReadAsPeopleTypeThem(
            String name, String value, int cellUnits, int cellsPerTick, boolean shared) {
        WallSettings expected = new WallSettings(cellUnits, cellsPerTick, shared);

        assertThat(sources.read(properties(name + "=" + value)).level().walls()).isEqualTo(expected);
        assertThat(Sources.run(arena(ARENA + name + " " + value)).level().walls())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wall_cell_size | 8 | a whole number of world units from 32 to 1048576, or auto",
                "wall_cell_size | 256,256 | a whole number of world units from 32 to 1048576, or auto",
                "wall_cell_size | 256 px | a whole number of world units from 32 to 1048576, or auto",
                "wall_cells_per_tick | 2.5 | a whole number of wall cells from 1 to 1024, or auto",
                "wall_cells_per_tick | -1 | a whole number of wall cells from 1 to 1024, or auto",
                "wall_cells_per_tick | 1025 | a whole number of wall cells from 1 to 1024, or auto",
                "shared_wall_scope | team | true or false"
            })
    void aBadValueStopsTheImportAtItsLine(String name, String value, String wanted) {
        String cause = name + " is \"" + value + "\", but must be " + wanted;

        assertThat(sources.refusal("\n" + properties(name + "=" + value)))
                .matches("map.tmx\\D+3\\b.*")
                .endsWith(cause);
        assertThat(sources.refusal(arena(ARENA + name + " " + value)))
                .matches("arena.level\\D+3\\b.*")
                .endsWith(cause);
    }

    @Test
    void aClassIsNotMistakenForAnEmptyValue() {
        assertThat(sources.refusal(properties("wall_cell_size:class=")))
                .endsWith("wall_cell_size is a class, but must be a single value");
    }

    @Test
    void aBitfighterLevelKeepsItsSettingsWithOrWithoutWalls() {
        String settings = "WallCellSize 64\nWallCellsPerTick 3 # Slowly.\nSharedWallScope\n";

        for (String level : List.of(ARENA, "GameType 1\n")) {
            assertThat(Sources.run(arena(level + settings)).level().walls()).isEqualTo(new WallSettings(64, 3, true));
        }
        assertThat(sources.refusal(arena(ARENA + "WallCellSize"))).endsWith("WallCellSize lacks a number");
    }

    private Importer arena(String text) {
        return Importer.of(sources.write("arena.level", text));
    }
}
