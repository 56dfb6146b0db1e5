package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnTest extends SourcesTestBase {
    private static final String FIELD = TILESET + layer("Ground", 21, 21, (x, y) -> 1) + layer("Collision", "", "1,1");
    private static final CellPos MIDDLE = new CellPos(10, 10, 0);

    @Test
    void theLargestAreaWinsAlthoughNoChunkHoldsMuchOfIt() {
        CellBox inOneChunk = new CellBox(0, 0, 19, 19);
        CellBox overFourChunks = new CellBox(54, 54, 74, 74);

        Imported map = sources.read(TILESET
                + layer("a", 80, 80, (x, y) -> inOneChunk.contains(x, y) || overFourChunks.contains(x, y) ? 1 : 0));

        assertThat(map.spawn()).isEqualTo(new CellPos(64, 64, 0));
    }

    @Test
    void theSpawnIsInTheRoomAndNotInItsLongCorridor() {
        Imported map = sources.read(TILESET + layer("a", 100, 5, (x, y) -> x < 5 || y == 2 ? 1 : 0));

        assertThat(map.spawn()).isEqualTo(new CellPos(2, 2, 0));
    }

    @Test
    void waterAndSolidCellsAreNotWalkable() {
        String tileset =
                TILESET.replace("</tileset>", "<tile id=\"1\">" + properties("terrain=water") + "</tile></tileset>");

        Imported map = sources.read(
                tileset + layer("a", "", "2,2,2,2,1,1,1,1,1,1") + layer("collision", "", "0,0,0,0,0,0,1,0,0,0"));

        assertThat(map.spawn()).isEqualTo(new CellPos(8, 0, 0));
    }

    @Test
    void onRandomGroundTheSpawnIsInTheAreaThatAPlainSearchFindsLargest() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Set<CellPos> ground = new HashSet<>();
            String layer = layer(
                    "a",
                    100,
                    100,
                    (x, y) -> random.nextInt(100) < 55 && ground.add(new CellPos(x - 50, y - 50, 0)) ? 1 : 0);

            CellPos spawn = sources.read(
                            "infinite=\"1\"", TILESET + layer.replace("<layer", "<layer x=\"-50\" y=\"-50\""))
                    .spawn();

            int chosen = removeArea(ground, spawn);
            for (CellPos cell : List.copyOf(ground)) {
                assertThat(removeArea(ground, cell)).as("seed %d", seed).isLessThanOrEqualTo(chosen);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Objects, player-start, Location,    ,           true
            Objects, North gate,   PlayerSpawn, team=red,   true
            Objects, Spawn Point,  '',          ,           true
            Objects, '',           spawn,       ,           true
            Objects, hero,         hero,        health=3,   true
            Objects, Maggot,       spawn,       ,           false
            Objects, '',           spawn,       monster=12, false
            Objects, enemy_spawn,  '',          ,           false
            Objects, Player house, '',          ,           false
            Enemies, spawn,        '',          ,           false
            Objects, '',           '',          ,           false
            """)
    void onlyAPlainSpawnObjectIsTaken(String layer, String name, String kind, String property, boolean taken) {
        Imported map = sources.read(FIELD + "<objectgroup name=\"" + layer
                + "\"><object id=\"1\" x=\"50\" y=\"70\" name=\"" + name + "\" type=\"" + kind + "\">"
                + (property == null ? "" : properties(property)) + "</object></objectgroup>");

        assertThat(map.spawn()).isEqualTo(taken ? new CellPos(3, 4, 0) : MIDDLE);
        assertThat(map.object(1).role()).isEqualTo(taken ? new Role.Spawn() : new Role.Scenery());
    }

    @Test
    void anUnnamedSpawnAreaIsNotThePlayers() {
        assertThat(sources.read(FIELD
                                + "<objectgroup><object type=\"spawn\" width=\"80\" height=\"80\"/></objectgroup>")
                        .spawn())
                .isEqualTo(MIDDLE);
    }

    @Test
    void aSpawnObjectWhereNobodyCanStandIsPassedOver() {
        Imported map = sources.read(FIELD + """
                <objectgroup>
                  <object id="1" name="start"/>
                  <object id="2" name="player start" width="48" height="16"/>
                </objectgroup>""");

        assertThat(map.spawn()).isEqualTo(new CellPos(2, 0, 0));
        assertThat(map.object(1).role()).isEqualTo(new Role.Scenery());
        assertThat(map.report().warnings())
                .containsExactly("spawn objects are not used where no player can stand: object 1 \"start\"");
    }

    private static int removeArea(Set<CellPos> ground, CellPos start) {
        int size = 0;
        for (Deque<CellPos> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            CellPos cell = open.pop();
            if (ground.remove(cell)) {
                size++;
                Stream.of(Direction.N, Direction.E, Direction.S, Direction.W)
                        .map(cell::step)
                        .forEach(open::push);
            }
        }
        return size;
    }
}
