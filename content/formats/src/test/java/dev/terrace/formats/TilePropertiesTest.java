package dev.terrace.formats;

import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TilePropertiesTest extends SourcesTestBase {
    private static final String FIELD = layer("a", "", "1,2,3");

    @Test
    void aTiledTileKeepsItsClassAndWhatItAndItsTilesetSayThroughAnExport() {
        Sources.Imported map = sources.read(land(properties("biome=heath", "terrain=moss")
                        + "<tile id=\"1\" type=\"Trap\">"
                        + properties("biome=bog", "damage:int=3", "terrain=water", "solid=true") + "</tile>")
                + FIELD);

        MapDefinition definition = map.map().definition();
        assertThat(definition.propertiesOf("land/0,0"))
                .isEqualTo(Map.of("biome", text("heath"), "terrain", text("moss")));
        assertThat(definition.propertiesOf("land/1,0"))
                .isEqualTo(Map.of("biome", text("bog"), "damage", new Property.Whole(3), "class", text("Trap")));
        assertThat(map.report().omitted()).isEmpty();
        assertThat(afterExport(map.map())).isEqualTo(definition.tileProperties());
    }

    @Test
    void anLdtkTileKeepsItsCustomDataAndTagsThroughAnExport() {
        String more = "'customData':[{'tileId':1,'data':'two\\nlines'}],"
                + "'enumTags':[{'enumValueId':'Water','tileIds':[1]},{'enumValueId':'Icy','tileIds':[1,6]}],";
        String project = LdtkSources.project(
                        LdtkSources.TILES, LdtkSources.level("", LdtkSources.tiles(LdtkSources.tile(0, 0, ""))), "")
                .replace("\"tileGridSize\"", LdtkSources.json(more + "'tileGridSize'"));

        Sources.Imported map = Sources.run(Importer.of(sources.write("map.ldtk", project)));

        assertThat(map.map().definition().tileProperties())
                .isEqualTo(Map.of(
                        "Land:1,0",
                        Map.of(
                                "data",
                                text("two\nlines"),
                                "tags",
                                new Property.Items(List.of(text("Water"), text("Icy")))),
                        "Land:2,1",
                        Map.of("tags", new Property.Items(List.of(text("Icy"))))));
        assertThat(afterExport(map.map())).isEqualTo(map.map().definition().tileProperties());
    }

    @Test
    void pastTheLimitThePlacedTilesKeepTheirsAndTheRestAreListed() {
        String lore = "x".repeat(FormatLimits.MAX_TILE_PROPERTY_CHARS / 4);

        Sources.Imported map = sources.read(land(properties("lore=" + lore)) + layer("a", "", "8,7,6"));

        assertThat(map.map().definition().tileProperties().keySet()).containsOnly("land/3,1", "land/2,1", "land/1,1");
        assertThat(map.report().omitted()).singleElement().asString().contains("past the limit", "land/0,0");
    }

    private Map<String, Map<String, Property>> afterExport(MapSource map) {
        Path file = folder.resolve("out/map.tmx");
        Exporter.toTmx(map, null, file, false);
        return Sources.run(Importer.of(file)).map().definition().tileProperties();
    }

    private static Property text(String value) {
        return new Property.Text(value);
    }
}
