package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.run;
import static dev.terrace.formats.Sources.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TmxExportTest extends SourcesTestBase {
    private static final String RICH =
            properties("movement=free", "ceiling=1", "body_collision=false") + land("""
            <tile id="1" probability="0.5">
              <properties><property name="terrain" value="water"/><property name="light" value="2"/></properties>
              <objectgroup><object><polygon points="0,0 16,0 0,8"/></object></objectgroup>
              <animation><frame tileid="1" duration="50"/><frame tileid="2" duration="70"/></animation>
            </tile>
            <wangsets><wangset name="Shore" type="corner">
              <wangcolor name="Sand" color="#ff0000"/><wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
            </wangset></wangsets>""") + """
            <tileset firstgid="9" name="props" tilewidth="64" tileheight="32">
              <tileoffset x="2" y="-3"/>
              <tile id="0"><image source="land.png"/></tile>
              <tile id="5" width="9" height="20"><image source="land.png"/></tile>
              <tile id="40" x="4" width="3" height="3"><image source="land.png"/></tile>
            </tileset>
            <imagelayer id="1" name="sky" parallaxx="0.5" repeatx="1"><image source="land.png"/></imagelayer>"""
                    + layer(
                            "A &amp; &lt;B&gt;",
                            "id=\"2\" offsetx=\"1.5\" opacity=\"0.4\" tintcolor=\"#102030\"",
                            "1,4026531842",
                            "14,49")
                    + with(layer("Roof", "id=\"3\"", "3,0"), "depth=below")
                    + with(layer("Marks", "id=\"4\" visible=\"0\"", "0,4"), "collision=true")
                    + """
            <objectgroup id="5" name="Fringe">
              <object id="1" gid="2147483649" x="20" y="30" width="24" rotation="45" type="door">
                <properties><property name="open_tile" value="3"/></properties>
              </object>
              <object id="2" x="1" y="2" width="8" height="4" type="warp"><ellipse/><properties>
                <property name="dest_map" value="cave"/><property name="dest_x" value="1"/><property name="dest_y" value="2"/>
                <property name="note">two "quoted"
            lines</property>
                <property name="loot" type="class" propertytype="Loot"><properties>
                  <property name="all" type="list"><item type="float" value="1e-9"/><item type="color" value="#80ff0000"/></property>
                </properties></property>
              </properties></object>
              <object id="3" x="40" y="3" type="wall"><polyline points="0,0 8,8"/></object>
              <object id="4" x="9" y="9" type="light" visible="0"><point/></object>
            </objectgroup>"""
                    + with(layer("Attic", "id=\"6\"", "5"), "level=1", "private=true", "unlinked=true");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orthogonal",
                "isometric",
                "oblique\" skewx=\"4",
                "staggered",
                "hexagonal\" staggeraxis=\"x\" hexsidelength=\"8"
            })
    void anExportImportsToTheSameMap(String orientation) {
        Imported before = sources.read("width=\"9\" height=\"16\" orientation=\"" + orientation + "\"", RICH);

        Imported after = exportAndImport(before.map());

        assertThat(after.chunks()).hasSize(2).isEqualTo(before.chunks());
        assertThat(after.map().objects()).hasSize(5).isEqualTo(before.map().objects());
        assertThat(after.report().objects()).isEqualTo(4);
        assertThat(after.map().definition())
                .usingRecursiveComparison()
                .ignoringFields("tiles")
                .isEqualTo(before.map().definition());
        assertThat(after.map().definition().tiles().terrainSets())
                .isEqualTo(before.map().definition().tiles().terrainSets());
        assertThat(after.map().definition().tiles().types())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*frames\\.(image|xPx)")
                .isEqualTo(before.map().definition().tiles().types());
    }

    @Test
    void stacksOffsetsAlphaAndAnyNamesComeBack() {
        BuiltInArt art = BuiltInArt.load();
        MemoryMap map = new MemoryMap();
        art.images().values().forEach(map::putAsset);
        List<TileType> types = art.tiles().types();
        Random random = new Random(1);
        for (int z = -1; z <= 0; z++) {
            map.putChunk(
                    new ChunkPos(-30_000, 7, z),
                    new Chunk(List.of(ChunkLayer.of(
                            0,
                            cell -> new TileStack(Stream.generate(() -> new Tile(
                                            cell == 0
                                                    ? "not/in,the catalog"
                                                    : types.get(random.nextInt(types.size()))
                                                            .name(),
                                            random.nextInt(16),
                                            -random.nextInt(2),
                                            3 * random.nextInt(2),
                                            255 >> random.nextInt(2)))
                                    .limit(cell % 3 == 1 ? 0 : 1 + cell % 3)
                                    .toList())))));
        }
        Level ground = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")))
                .withFill(Tile.of(types.get(0).name()));
        Level cellar =
                Level.of(-1, Grid.of(32, 32), List.of(Layer.of(0, "cellar"))).withExtent(new Extent.Painted());
        map.finish(MapDefinition.of("main", List.of(ground, cellar), art.tiles(), new CellPos(3, 4, -1)), List.of());

        Imported after = exportAndImport(map);

        assertThat(after.chunks())
                .hasSize(2)
                .allSatisfy((pos, chunk) -> assertThat(chunk).isEqualTo(map.chunk(pos)));
        assertThat(after.map().definition().levels()).containsExactly(cellar, ground);
        assertThat(after.spawn()).isEqualTo(new CellPos(3, 4, -1));
        assertThat(types)
                .allSatisfy(type -> assertThat(after.type(type.name()).traits()).isEqualTo(type.traits()));
    }

    @Test
    void aChangedCellChangesOneLine() throws IOException {
        Path first = folder.resolve("first/map.tmx");
        Path second = folder.resolve("second");
        Exporter.toTmx(sources.read(TILESET + layer("a", "", "1,2,1", "1,1,1")).map(), null, first, false);
        Exporter.toTmx(sources.read(TILESET + layer("a", "", "8,2,1", "1,1,1")).map(), null, second, false);

        List<String> changed = new ArrayList<>(Files.readAllLines(second.resolve("main.tmx")));
        changed.replaceAll(line -> line.replace("main-images", "map-images"));
        changed.removeAll(Files.readAllLines(first));
        assertThat(changed).singleElement().asString().startsWith("8,2,1,0,");
        assertThat(second.resolve("main-images/land.png"))
                .hasSameBinaryContentAs(folder.resolve("first/map-images/land.png"));
    }

    @Test
    void aFileIsReplacedOnlyIfThatIsAskedFor() {
        MapSource map = sources.read(TILESET + layer("a", "", "1")).map();
        Path file = sources.write("out/a.tmx", "years of work");

        assertThatThrownBy(() -> Exporter.toTmx(map, null, file, false))
                .hasMessageContaining("a.tmx")
                .hasMessageContaining("--overwrite");
        assertThat(file).hasContent("years of work");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("a.tmx");

        assertThat(Exporter.toTmx(map, null, file, true).files()).isEqualTo(2);
        assertThat(Exporter.toTmx(map, null, file, false).omitted()).isEmpty();
    }

    @Test
    void oneLevelCanBeExportedAlone() {
        Path file = folder.resolve("attic.tmx");

        assertThat(Exporter.toTmx(sources.read(RICH).map(), 1, file, false).omitted())
                .contains("other levels: 0");
        assertThat(run(Importer.of(file)).map().definition().levels())
                .extracting(Level::z)
                .containsExactly(1);
    }

    private Imported exportAndImport(MapSource map) {
        Path file = folder.resolve("out/map.tmx");
        Exporter.toTmx(map, null, file, false);
        return run(Importer.of(file));
    }
}
