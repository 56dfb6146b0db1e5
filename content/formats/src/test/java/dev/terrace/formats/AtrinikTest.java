package dev.terrace.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtrinikTest extends SourcesTestBase {
    private static final String ARCHETYPES = """
            Object floor; is_floor 1; terrain_type 1; end
            Object pond; is_floor 1; terrain_type 2; end
            Object lava; is_floor 1; terrain_type 8; glow_radius 20; end
            Object wall_wood; no_pass 1; blocksview 1; end
            Object grate; no_pass 1; end
            Object fog; blocksview 1; sys_object 1; end
            Object bones; name old bones; msg; end; no_pass 1; endmsg; end
            Object door; type 20; door_closed 1; blocksview 1; no_pass 1; end
            Object exit; type 66; end
            Object stairs; type 66; xrays 1; direction 3; end
            Object wagon; no_pass 1; end; More; Object wagon_b; x 1; no_pass 1; end; More; Object wagon_c; y -1; no_pass 1; end
            """;

    @BeforeEach
    void writeArchetypes() {
        write("arch/things.arc", ARCHETYPES);
    }

    @Test
    void flagsGiveTraitsAndAnObjectsOwnFieldsWinAlsoWhenZero() {
        map(
                "hall",
                "",
                at("floor", 0, 0),
                at("pond", 1, 0),
                at("lava", 2, 0),
                at("floor", 3, 0),
                at("grate", 3, 0),
                at("wall_wood", 0, 1),
                at("fog", 1, 1),
                "arch floor; x 2; y 1; end; arch wall_wood; x 2; y 1; no_pass 0; blocksview 0; end");
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), 0, new CellBox(0, 0, 4, 1))).isEqualTo(".~^= /#%._ ");
        assertThat(map.summary().floor()).as("a wall is no floor").isEqualTo(5);
        assertThat(map.type(map.tiles("floors", 2, 0).get(0).type()).traits().lightRadiusCells())
                .isEqualTo(15);
        assertThat(map.image(map.tiles("things", 0, 1).get(0).type())).isNotNull();
        assertThat(map.tiles("things", 0, 1).get(0).type()).startsWith("timber-wall");
    }

    @Test
    void messagesAndInventoriesAreNotOnTheMap() {
        map(
                "hall",
                "msg; arch wall_wood; end; endmsg",
                at("floor", 0, 0),
                "arch bones; msg; Here lies; end; endmsg; arch wall_wood; arch some_artifact; end; x 1; end; end",
                at("bones", 1, 0));
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), 0, new CellBox(0, 0, 1, 0))).isEqualTo("._");
        assertThat(map.object(1).name()).isEqualTo("old bones");
        assertThat(map.object(1).properties())
                .containsOnly(
                        entry("msg", new Property.Text("Here lies\nend")),
                        entry("inventory", new Property.Items(List.of(new Property.Text("wall_wood")))));
        assertThat(map.report().warnings()).isEmpty();
        assertThat(map.report().omitted())
                .anyMatch(line -> line.contains("no built-in tile") && line.contains("old bones"));
    }

    @Test
    void furtherPartsFallInTheNextMapOrAreListed() {
        map("field_0_0", "", at("wagon", 3, 0));
        map("field_1_0", "", at("floor", 1, 0));
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), 0, new CellBox(2, -1, 5, 0))).isEqualTo("    /_||.");
        assertThat(map.report().omitted())
                .anyMatch(line -> line.contains("outside every map") && line.contains("wagon_c"));
    }

    @Test
    void namesPlaceMapsThatHaveNoLinks() {
        map("crypt_-1_1", "celestial_schema 1", at("floor", 0, 0));
        map("crypt_-1_1_-1", "", at("pond", 0, 0));
        map("crypt_0_1_-1", "", at("lava", 0, 0));
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), -1, new CellBox(-4, 2, 0, 2))).isEqualTo("~___^");
        assertThat(map.map().definition().isLinkedAbove(-1)).isTrue();
    }

    @Test
    void linksPlaceMapsWithOldNamesAndTheRestLieApart() {
        map("cave/cave_0101", "tile_path_4 cave_aa01; tile_path_9 /hill/top; tile_path_1 /far/away", at("floor", 0, 0));
        map("cave/cave_aa01", "width 2", at("pond", 0, 0));
        map("hill/top", "", at("lava", 1, 0));
        map("hill/tor", "tile_path_8 ../cave/cave_0101", at("grate", 0, 0));
        map("jail", "", at("wall_wood", 0, 0));
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), 0, new CellBox(-2, 0, 4, 2))).isEqualTo("~_.___ /______ /      |");
        assertThat(CellLetters.of(map.map(), 1, new CellBox(0, 0, 1, 0))).isEqualTo("_^");
        assertThat(CellLetters.of(map.map(), 0, new CellBox(55, 0, 56, 0))).isEqualTo(" #");
        assertThat(map.report().warnings()).singleElement().asString().contains("lie apart", "jail");
        assertThat(map.report().omitted()).anyMatch(line -> line.contains("/far/away"));
    }

    @Test
    void aLinkThatWrapsAroundIsListedAndLosesNoMap() {
        map("a", "tile_path_2 b", at("floor", 0, 0));
        map("b", "tile_path_2 a", at("floor", 0, 0));
        Sources.Imported map = read();

        assertThat(map.summary().floor()).isEqualTo(2);
        assertThat(map.report().omitted()).anyMatch(line -> line.contains("do not fit"));
    }

    @ParameterizedTest
    @CsvSource({
        "exit; slaying keep_1_0; hp 2; sp 1, 6, 1, 0",
        "exit; slaying /keep_0_0_1; hp -1; sp -1, 3, 1, 1",
        "exit; hp 3, 3, 0, 0",
        "exit; last_heal 10, 1, 1, -1",
        "stairs; last_heal 10, 2, 1, -1",
        "stairs; last_heal 9, 0, 1, 1",
        "stairs; last_heal 9; direction 5, 1, 0, 1"
    })
    void anExitLeadsWhereItSays(String exit, int x, int y, int z) {
        map("keep_0_0", "tile_path_10 keep_0_0_-1", "arch " + exit + "; x 1; y 1; end");
        map("keep_1_0", "");
        map("keep_0_0_-1", "");
        map("keep_0_0_1", "enter_x 3; enter_y 1", at("floor", 3, 1));
        Sources.Imported map = read();

        assertThat(map.object(1).role()).isEqualTo(new Role.Portal(null, new CellPos(x, y, z)));
        assertThat(map.spawn()).isEqualTo(new CellPos(3, 1, 1));
    }

    @Test
    void aDoorBlocksAsAnObjectAndAnExitOutOfTheSourceIsListed() {
        map(
                "hall",
                "darkness 2",
                at("floor", 0, 0),
                at("door", 0, 0),
                "arch door; x 1; door_closed 0; end",
                "arch exit; slaying /town; end");
        Sources.Imported map = read();

        assertThat(CellLetters.of(map.map(), 0, new CellBox(0, 0, 0, 0))).isEqualTo(".");
        assertThat(map.map().objects())
                .extracting(object -> object.role() instanceof Role.Door door ? door.open() : null)
                .containsExactly(null, false, true);
        assertThat(map.report().omitted())
                .anyMatch(line -> line.contains("exits that lead to no map") && line.contains("hall at 0, 0"));
        assertThat(map.level().policy().ambientLight()).isBetween(120, 150);
        assertThat(map.level().policy().fog()).isEqualTo(Fog.SIGHT);
    }

    @Test
    void aFolderInsideMapsFindsItsArchetypesAndFilesFromWindowsReadTheSame() {
        map("isle/hall", "", at("floor", 0, 0), at("wall_wood", 1, 0));
        Map<ChunkPos, Chunk> clean = read().chunks();
        sources.write(
                "maps/isle/hall",
                "\uFEFF# Saved on Windows\r\n\r\narch map \r\nwidth 4\r\nheight\t2\r\nend\r\narch floor\r\nend\r\narch wall_wood\r\n x 1 \r\nend");
        sources.write("maps/isle/README", "Not a map.");

        assertThat(Sources.run(Importer.of(folder.resolve("maps/isle"))).chunks())
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "arch floor; x 1          | hall:5: in \"floor\": it has no end",
                "arch floor; x one; end   | hall:5: in \"floor\": x is \"one\", which is not a whole number",
                "arch floor; msg; hi; end | hall:5: in \"floor\": its msg has no endmsg",
                "arch floor; y 9999; end  | hall:5: in \"floor\": y is 9999, but must be from -512 to 512"
            })
    void aFaultIsNamedWithItsLine(String object, String message) {
        map("hall", "", object);
        assertThat(sources.refusal(Importer.of(folder))).contains(message);
    }

    @Test
    void mapsWithoutArchetypesAreWarnedOfOrRefused() throws IOException {
        map("hall", "", at("floor", 0, 0));
        write("arch/things.arc", "");
        assertThat(String.join("\n", read().report().warnings()))
                .contains("empty: things.arc", "no .arc file defines: \"floor\"");

        Files.delete(folder.resolve("arch/things.arc"));
        assertThat(sources.refusal(Importer.of(folder))).contains("no .arc file");
    }

    private static String at(String archetype, int x, int y) {
        return "arch " + archetype + "; x " + x + "; y " + y + "; end";
    }

    /** A map of four by two cells. */
    private void map(String path, String header, String... objects) {
        write(
                "maps/" + path,
                "arch map; width 4; height 2; " + (header.isEmpty() ? "" : header + "; ") + "end; "
                        + String.join("; ", objects));
    }

    private void write(String path, String lines) {
        sources.write(path, lines.replace("; ", "\n"));
    }

    private Sources.Imported read() {
        return Sources.run(Importer.of(folder));
    }
}
