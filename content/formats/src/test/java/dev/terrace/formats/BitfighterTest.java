package dev.terrace.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitfighterTest {
    private static final String ARENA = """
            CTFGameType 10 8
            LevelName "Two  words"
            GridSize 100
            # BarrierMaker 50 nan
            Team "Deep Blue" 0 0 1
            Team Red 1 0 0
            BarrierMaker!12 40 0 0 4 0
            Spawn 1 2 0
            Spawn 0 1 1
            Spawn -1 2 1
            FlagSpawn 0 9 9 30
            """;

    @TempDir
    Path folder;

    @Test
    void aLevelBecomesAnArenaWithTeams() {
        Sources.Imported arena = read(ARENA);

        assertThat(arena.map().definition().movement()).isEqualTo(Movement.FREE);
        assertThat(arena.level().policy().fog()).isEqualTo(Fog.RADIUS);
        assertThat(arena.type(arena.level().fill().type()).traits()).isEqualTo(Traits.GROUND);
        assertThat(arena.image(arena.level().fill().type())).isNotNull();
        assertThat(arena.spawn()).as("the first spawn is in the wall").isEqualTo(new CellPos(3, 3, 0));
        assertThat(arena.map().objects()).hasSize(4);
        assertThat(arena.object(3).properties())
                .isEqualTo(
                        Map.of("team", new Property.Text("Deep Blue"), "team_colour", new Property.Colour(0xFF0000FF)));
        assertThat(arena.object(4).properties()).isEmpty();
        assertThat(arena.report().omitted()).contains("game rules and items: \"CTFGameType\", \"FlagSpawn\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GameType 1;BarrierMaker 10 0 0 1 0 | 2550",
                "GameType 1;GridSize 100;barriermaker 10.9 0 0 1 0 7 | 1000",
                "GridSize 100;GameType 1;BarrierMaker 10 0 0 1 0 | 2550",
                "LevelFormat 2;GameType 1;GridSize 100;BarrierMaker 10 0 0 1e1 0 # a remark | 100",
                "LevelFormat 2;BarrierMaker -5 0 0 10 0 | 10",
                "LevelFormat 2;BarrierMaker 99999999999 0 0 10 0 | 25000",
                "LevelFormat 2;BarrierMaker 50 3 3 3 3 | 25",
                "LevelFormat 2;BarrierMakerS 50 0 0 10 0 0 10;PolyWall 1 1 2 2;BarrierMaker | 50",
                "LevelFormat 2;POLYWALL!3 0 0 10 10 10 0 0 10 | 50",
                "GameType 1;Script maze.levelgen | 0"
            })
    void wallsHaveTheirArea(String lines, double area) {
        assertThat(read(lines.replace(';', '\n')).summary().wallArea()).isEqualTo(area);
    }

    @Test
    void aFileFromWindowsOrWithLatinCreditsIsTheSameLevel() {
        Sources sources = new Sources(folder);
        Path latin = sources.write("a.level", (ARENA + "LevelCredits Ren\u00e9").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(Sources.run(Importer.of(latin)).map().objects())
                .isEqualTo(read(ARENA).map().objects());
        assertThat(read("\uFEFF" + ARENA.replace("\n", " \r\n\t")).map().objects())
                .isEqualTo(read(ARENA).map().objects());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "BarrierMaker 50 0 0 nan 1 | \"nan\" is not a finite number",
                "BarrierMaker inf 0 0 1 1 | \"inf\" is not a finite number",
                "PolyWall 0 0 1 1 2 0 1e999 | \"1e999\" is not a finite number",
                "Spawn 0 1,5 2 | \"1,5\" is not a finite number",
                "Spawn 0 1 | Spawn lacks a number",
                "GridSize 0 | the grid size must be above 0",
                "PolyWall 0 0 1 1 1e30 0 | \"1e30\" lies beyond the edge of the world",
                "BarrierMaker 50 0 0 1e6 0 | the wall is too large: it reaches more than 16777216 units from its anchor"
            })
    void aBadNumberIsRefusedWithItsLine(String line, String cause) {
        Sources sources = new Sources(folder);

        assertThat(sources.refusal(Importer.of(sources.write("a.level", "GameType 1\n\n" + line))))
                .isEqualTo("a.level:3: " + cause);
    }

    @Test
    void anotherKindOfFileIsRefused() {
        Sources sources = new Sources(folder);

        assertThat(sources.refusal(Importer.of(sources.write("a.level", "<level/>"))))
                .contains("not a Bitfighter level");
    }

    @Test
    void withoutASpawnPlayersStartBesideTheWalls() {
        assertThat(read("LevelFormat 2\nPolyWall 0 0 320 0 320 320 0 320").spawn())
                .isEqualTo(new CellPos(10, 5, 0));
    }

    @Test
    void wallsAreExportedExactlyAndReplaceAFileOnlyIfAsked() throws IOException {
        MapSource map =
                read("LevelFormat 2\nPolyWall 0 -50.25 256 -50.25 256 0 0 0\nPolyWall 256 -50.25 300 -50.25 300 0 256 0")
                        .map();
        Path file = folder.resolve("out/walls.json");
        Exporter.toWalls(map, 0, file, false);

        assertThat(Files.readString(file)).startsWith("""
                {"cell_size":256,"cells":[{"x":0,"y":-1,"polygons":[\
                {"verts":[0,-50.25,256,-50.25,256,0,0,0],"outline":[true,false,true,true],""");
        assertThatThrownBy(() -> Exporter.toWalls(map, 0, file, false)).hasMessageContaining("--overwrite");
        assertThat(Exporter.toWalls(map, 0, file, true).files()).isEqualTo(1);
        assertThat(file.getParent().toFile().list()).containsExactly("walls.json");
    }

    private Sources.Imported read(String text) {
        return Sources.run(Importer.of(new Sources(folder).write("arena.level", text)));
    }
}
