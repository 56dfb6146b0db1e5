package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RoleTest extends SourcesTestBase {
    static Stream<Arguments> roles() {
        return Stream.of(
                Arguments.of("Portal", "target:object=9", new Role.Portal(null, new CellPos(3, 2, 1))),
                Arguments.of("stairs", "target=Landing", new Role.Portal(null, new CellPos(3, 2, 1))),
                Arguments.of("ladder", "target_level=1", new Role.Portal(null, new CellPos(1, 0, 1))),
                Arguments.of("door", "target_x=4;target_y:int=-5", new Role.Portal(null, new CellPos(4, -5, 0))),
                Arguments.of(
                        "warp",
                        "dest_map=../maps/Cave.tmx;dest_x=1;dest_y=2",
                        new Role.Portal("Cave", new CellPos(1, 2, 0))),
                Arguments.of("warp", "dest_map=map;dest_x=1;dest_y=2", new Role.Portal(null, new CellPos(1, 2, 0))),
                Arguments.of("door", "open=true;open_tile:int=5", new Role.Door(true, Tile.of("land/1,1"))),
                Arguments.of("door", "secret=true", new Role.Door(false, null, true)),
                Arguments.of("door", "open_tile=land/2,0", new Role.Door(false, Tile.of("land/2,0"))),
                Arguments.of("light", "radius:float=3.4", new Role.Light(3)),
                Arguments.of("light", "radius=200", new Role.Light(15)),
                Arguments.of("torch", "role=light", new Role.Light(5)),
                Arguments.of("door", "role=scenery", new Role.Scenery()),
                Arguments.of(
                        "npc",
                        "role=npc;sprite=bird;count=3;range=4;respawn=9;flying=true",
                        new Role.Npc("bird", 3, 4, 9, true)),
                Arguments.of("npc", "role=npc;sprite=slime", Role.Npc.of("slime")),
                Arguments.of("mat", "role=plate", new Role.Plate()),
                Arguments.of("fence", "role=wall;opaque=true;wall_width=9", new Role.Wall(9, false)));
    }

    @ParameterizedTest
    @MethodSource("roles")
    void aClassAndItsPropertiesGiveARole(String kind, String stated, Role role) {
        MapObject object = read(kind, (stated + ";note=kept").split(";", -1)).object(1);

        assertThat(object.role()).isEqualTo(role);
        assertThat(object.properties().keySet())
                .filteredOn(name -> !name.equals(PortalSource.FILE))
                .containsExactly("note");
    }

    @Test
    void aPortalWithoutATargetIsKeptWholeAndReported() {
        Imported map = read("portal", "target=Nowhere", "target_x=3");

        assertThat(map.object(1).role()).isEqualTo(new Role.Scenery());
        assertThat(map.object(1).properties()).containsOnlyKeys("target", "target_x");
        assertThat(map.report().play().deadPortals()).containsExactly("they have no target: object 1 \"portal\"");
    }

    private Imported read(String kind, String... stated) {
        return sources.read(TILESET + layer("Ground", "", "1,1,1")
                + "<objectgroup><object id=\"1\" gid=\"1\" x=\"16\" y=\"16\" type=\"" + kind + "\">"
                + properties(stated) + "</object></objectgroup>"
                + "<objectgroup>" + properties("level=1")
                + "<object id=\"9\" name=\"Landing\" x=\"50\" y=\"40\"/></objectgroup>");
    }
}
