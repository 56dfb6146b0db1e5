package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.formats.internal.convention.EntryIndex;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntriesAndExitsTest extends SourcesTestBase {
    private static final String GROUND = TILESET + layer("floor", "", "1,1,1,1,1,1");

    @Test
    void workAdventuresLayersAreStartsEntriesAndExits() {
        writeNeighbour("garden.tmx", with(layer("from-office", "", "0,0,0,2"), "startLayer=true"));
        Imported map = sources.read(GROUND
                + with(layer("from-garden", "", "0,0,0,0,0,2"), "startLayer:bool=true")
                + layer("start", "", "0,2,0,0,0,0")
                + with(layer("door", "", "0,0,2,2,0,0"), "exitUrl=./garden.tmx#from-office")
                + with(layer("lift", "", "2,0,0,0,0,0"), "exitUrl=#from-garden")
                + with(layer("gone", "", "0,0,0,0,2,0"), "exitUrl=gone.tmj")
                + with(layer("away", "", "0,0,0,0,2,0"), "exitUrl=https://example.com/map.json"));

        assertThat(map.spawn()).isEqualTo(new CellPos(1, 0, 0));
        assertThat(named(map, "door").placement().cells()).isEqualTo(new CellBox(2, 0, 3, 0));
        assertThat(named(map, "door").role()).isEqualTo(new Role.Portal("garden", new CellPos(3, 0, 0)));
        assertThat(named(map, "lift").role()).isEqualTo(new Role.Portal(null, new CellPos(5, 0, 0)));
        assertThat(map.report().play().deadPortals())
                .containsExactly(
                        "their targets are web addresses: \"away\"",
                        "the files of their maps are missing: \"gone.tmj\"");
        assertThat(map.report().objects()).isZero();
    }

    @Test
    void itsAreasAreEntriesAndTheOneNamedStartIsTheStart() {
        String area = "<object type=\"area\" name=\"%s\" x=\"%d\" width=\"16\" height=\"16\">"
                + properties("start:bool=true") + "</object>";
        String side = GROUND + "<objectgroup name=\"floorLayer\">" + area.formatted("side", 64);

        Imported both = sources.read(side + area.formatted("start", 16) + "</objectgroup>" + layer("lamps", "", "2"));

        assertThat(both.spawn()).isEqualTo(new CellPos(1, 0, 0));
        assertThat(both.layer("lamps").depth()).isEqualTo(Layer.Depth.ABOVE_ACTORS);
        assertThat(sources.read(side + "</objectgroup>").spawn()).isEqualTo(new CellPos(4, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            transition_teleport cave.tmx,4,6,0.3        | is char_at player | true
            transition_teleport player,cave.tmx,4,6,0.3 | is char_at player | true
            teleport cave.tmx,4,6                       | is player_at      | true
            teleport cave.tmx,4,6                       | is party_defeated | false
            """)
    void tuxemonsEventsArePortalsIfTheyAreSteppedOn(String action, String condition, boolean portal) {
        Imported map = sources.read(GROUND + "<objectgroup><object id=\"1\" type=\"event\">"
                + properties("act1=" + action, "cond1=" + condition) + "</object></objectgroup>");

        assertThat(map.object(1).role())
                .isEqualTo(portal ? new Role.Portal("cave", new CellPos(4, 6, 0)) : new Role.Scenery());
    }

    @Test
    void reldensListsItsCellsInProperties() {
        writeNeighbour("inn.tmx", with(layer("points", "", "0"), "return-point-for-map:int=5"));
        Imported map = sources.read(
                "width=\"6\" height=\"1\"",
                GROUND
                        + with(
                                layer("change-points", "", "1,1,0,0,0,0"),
                                "change-point-for-inn:int=0",
                                "change-point-for-inn:int=1",
                                "return-point-for-default-inn:int=4"));

        assertThat(named(map, "to inn").placement().cells()).isEqualTo(new CellBox(0, 0, 1, 0));
        assertThat(named(map, "to inn").role()).isEqualTo(new Role.Portal("inn", new CellPos(5, 0, 0)));
        assertThat(map.spawn()).isEqualTo(new CellPos(4, 0, 0));
    }

    @Test
    void withNoStartPlayersBeginWhereTheyCanReachAnExit() {
        Imported map = sources.read(GROUND + layer("collision", "", "0,1,0,0,0,0") + layer("exit", "", "1,0,0,0,0,0"));

        assertThat(map.spawn()).isEqualTo(CellPos.ORIGIN);
        assertThat(map.report().play().deadPortals()).containsExactly("they have no target: \"exit\"");
    }

    @Test
    void aPortalIntoAWallLeadsNowhere() {
        Imported map =
                sources.read(GROUND + layer("collision", "", "0,1") + "<objectgroup><object id=\"1\" type=\"warp\">"
                        + properties("target_x=1", "target_y=0") + "</object></objectgroup>");

        assertThat(map.report().play().deadPortals())
                .containsExactly("nobody can stand at their targets: object 1 \"warp\"");
    }

    @Test
    void aPortalInsideAWallIsReportedButAPlainLadderIsNot() {
        Imported map = sources.read(
                GROUND + layer("collision", "", "0,1") + with(layer("door", "", "0,2"), "exitUrl=map.tmx,3,0")
                        + "<objectgroup><object type=\"Ladder\"/></objectgroup>");

        assertThat(map.report().play().deadPortals()).containsExactly("nobody can step on them: \"door\"");
    }

    @Test
    void anEntryMayBeNamedWithItsGroupOrPlacedByItsCoordinates() {
        writeNeighbour(
                "garden.tmx",
                "<group name=\"entries\">" + with(layer("gate", "", "0,0,0,0,0,2"), "startLayer=true") + "</group>");
        Imported map = sources.read(GROUND
                + with(layer("door", "", "2"), "exitUrl=garden.tmx#entries/gate")
                + with(
                        layer("path", "", "0"),
                        "return-point-for-default-inn:int=1",
                        "return-point-x-inn:int=4",
                        "return-point-y-inn:int=0"));

        assertThat(named(map, "door").role()).isEqualTo(new Role.Portal("garden", new CellPos(5, 0, 0)));
        assertThat(map.spawn()).isEqualTo(new CellPos(4, 0, 0));
    }

    private void writeNeighbour(String file, String layer) {
        sources.write(file, Sources.map("width=\"6\" height=\"1\"", GROUND + layer));
    }

    private static MapObject named(Imported map, String name) {
        return new EntryIndex(map.map().objects()).find(name);
    }
}
