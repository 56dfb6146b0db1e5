package dev.terrace.formats;

import static dev.terrace.formats.BlockingTest.row;
import static dev.terrace.formats.BlockingTest.tile;
import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportRulesTest extends SourcesTestBase {
    private static final String FILE = "terrace-import.toml";

    @Test
    void aGamesOwnWordsAreReadAsWindowsSavesThem() {
        sources.write(FILE, "\uFEFF" + """
                [solid]
                layers = ["Mauer*", "typo"]
                properties = ["art=fels"]
                [water]
                layers = "Meer"
                [above]
                layers = ["Dach"]
                [start]
                classes = ["Anfang"]
                [portal]
                targets = ["gehe {map},{x},{y}"]
                """.replace("\n", "\r\n"));

        Imported map = sources.read(land(tile(2, "art=Fels"))
                + layer("Meer", "", "1,1,1,1") + layer("Insel", "", "0,1,1,3") + layer("Mauer 2", "", "0,2,0,0")
                + layer("Dach", "", "2,0,0,0")
                + "<objectgroup><object id=\"1\" type=\"Anfang\" x=\"40\"/><object id=\"2\">"
                + properties("tun=gehe Keller.tmx, 4, 6") + "</object></objectgroup>");

        assertThat(row(map)).isEqualTo("~=.=");
        assertThat(map.layer("Dach").depth()).isEqualTo(Layer.Depth.ABOVE_ACTORS);
        assertThat(map.spawn()).isEqualTo(new CellPos(2, 0, 0));
        assertThat(map.object(2).role()).isEqualTo(new Role.Portal("Keller", new CellPos(4, 6, 0)));
        assertThat(map.report().warnings())
                .contains("rules in terrace-import.toml match nothing: solid.layers \"typo\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [soild]                          | "soild" is not a key; they are solid, water, above, start, portal
            solid.layer = []                 | "layer" is not a key of [solid]; they are layers, properties, classes
            solid.layers = [3]               | solid.layers must be a list of names in quotes
            portal.targets = ["go {file}"]   | {file} means nothing
            portal.targets = ["go {x}"]      | it needs {map}, {entry}, or both {x} and {y}
            solid.layers = walls             | it is not valid TOML
            """)
    void aMistakeIsRefusedWithItsCause(String text, String cause) {
        sources.write(FILE, text);

        assertThat(sources.refusal(TILESET)).startsWith(FILE).contains(cause);
    }

    @Test
    void whenNothingBlocksTheSuggestedLinesMakeItBlock() {
        String content = land(tile(2, "hard=true"))
                + layer("Sea", "", "1,1,1,1")
                + layer("Grass", "", "0,1,1,3")
                + layer("Trees", "", "0,2,0,0");

        List<String> lines = sources.read(content).report().play().suggestedRules();
        sources.write(FILE, String.join("\n", lines));
        Imported ruled = sources.read(content);

        assertThat(lines)
                .containsExactly(
                        "[solid]", "layers = [\"Trees\"]", "properties = [\"hard\"]", "[water]", "layers = [\"Sea\"]");
        assertThat(row(ruled)).isEqualTo("~=.=");
        assertThat(ruled.report().play().suggestedRules()).isEmpty();
    }

    @Test
    void aProjectGivesClassDefaultsAndTheNamesOfEnums() {
        sources.write("game.tiled-project", LdtkSources.json("""
                {'propertyTypes': [
                  {'name': 'Mood', 'type': 'enum', 'storageType': 'int', 'values': ['calm', 'angry']},
                  {'name': 'Keys', 'type': 'enum', 'storageType': 'int', 'values': ['a', 'b', 'c'], 'valuesAsFlags': true},
                  {'name': 'Loot', 'type': 'class', 'members': [
                    {'name': 'coins', 'type': 'int', 'value': 1}, {'name': 'gems', 'type': 'int', 'value': 2}]},
                  {'name': 'Hard', 'type': 'class', 'members': [{'name': 'collides', 'type': 'bool', 'value': true}]},
                  {'name': 'Chest', 'type': 'class', 'members': [
                    {'name': 'mood', 'type': 'int', 'propertyType': 'Mood', 'value': 1},
                    {'name': 'loot', 'type': 'class', 'propertyType': 'Loot', 'value': {'gems': 7}}]}]}"""));

        Imported map =
                sources.read(TILESET + layer("a", "", "1,1,1,1") + layer("b", "class=\"Hard\"", "0,1,0,0") + """
                <objectgroup><object id="1" type="Chest"><properties>
                  <property name="keys" type="int" propertytype="Keys" value="5"/>
                  <property name="loot" type="class" propertytype="Loot">
                    <properties><property name="coins" type="int" value="9"/></properties>
                  </property>
                </properties></object></objectgroup>""");

        assertThat(row(map)).isEqualTo(".=..");
        assertThat(map.object(1).properties())
                .isEqualTo(Map.of(
                        "keys", new Property.Text("a,c"),
                        "mood", new Property.Text("angry"),
                        "loot",
                                new Property.Group(
                                        "Loot",
                                        Map.of("coins", new Property.Whole(9), "gems", new Property.Whole(7)))));
    }

    @Test
    void ldtkFollowsRulesBridgesAndStarts() {
        sources.write(FILE, "solid.classes = ['Fels']");
        String values = "'intGridValues':[{'value':1,'identifier':'%s'},{'value':2,'identifier':'%s'}]";
        String project = LdtkSources.project(
                LdtkSources.definition(1, "IntGrid", "Top", values.formatted("bridge", "PlayerStart")) + ","
                        + LdtkSources.definition(2, "IntGrid", "Low", values.formatted("Fels", "water")),
                LdtkSources.level(
                        "",
                        LdtkSources.layer(1, "IntGrid", "'intGridCsv':[0,1,0,2,0,0,0,0]"),
                        LdtkSources.layer(2, "IntGrid", "'intGridCsv':[1,1,2,0,0,0,0,0]")),
                "");

        Imported map = Sources.run(Importer.of(sources.write("game.ldtk", project)));

        assertThat(row(map)).isEqualTo("=.~.");
        assertThat(map.spawn()).isEqualTo(new CellPos(3, 0, 0));
        assertThat(map.report().play().openedCells()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'__tags':['solid']", "'__tile':{'tilesetUid':7,'x':16,'y':0,'w':16,'h':16}"})
    void anLdtkEntityBlocksByItsOwnTagOrItsTiles(String more) {
        String project = LdtkSources.project(
                        LdtkSources.ENTITIES,
                        LdtkSources.level(
                                "",
                                LdtkSources.layer(
                                        3,
                                        "Entities",
                                        "'entityInstances':[" + LdtkSources.entity("Crate", 0, 0, more) + "]")),
                        ",'entities':[{'uid':9}]")
                .replace(
                        "\"pxWid\":64,\"pxHei\":32,\"tileGridSize\":16",
                        LdtkSources.json(
                                "'pxWid':64,'tileGridSize':16,'enumTags':[{'enumValueId':'Solid','tileIds':[1]}]"));

        assertThat(Sources.run(Importer.of(sources.write("game.ldtk", project)))
                        .summary()
                        .wallArea())
                .isEqualTo(1024);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": NaN}", "{/* note */}", "{\"a\": [1, 2", "{\"a\": +1}", "{\"a\": [1}"})
    void brokenJsonIsToldWithoutTheParsersOwnTerms(String text) {
        assertThat(sources.refusal(Importer.of(sources.write("game.ldtk", text))))
                .startsWith("game.ldtk:1: it is not valid JSON: ")
                .doesNotContain("`", "Feature", "Source");
    }
}
