package dev.terrace.desktop.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.MapDraft;
import dev.terrace.desktop.game.SeenCell;
import dev.terrace.desktop.game.SeenWall;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainReaderTest {
    @TempDir
    Path folder;

    @Test
    void aClientReadsTheCellsAndWallsThatItHolds() {
        try (SteppedWorld world = new SteppedWorld(SampleWorlds.village(folder), Game.NONE)) {
            TerrainReader terrain = new TerrainReader(
                    world.join(ClientOptions.of("Robin")).client().map());
            world.edit(new Edit.PutObject(SampleWorlds.wallAt(3).withId(900)));
            world.settle();

            SeenCell water = terrain.cell(new CellPos(2, 0, 0));
            assertThat(water.terrains()).containsExactly(Terrain.WATER);
            assertThat(water.tiles().get(MapDraft.FLOORS.name()).get(0).type()).startsWith("water");
            assertThat(terrain.cell(new CellPos(-5, -7, 0)).solid())
                    .as("a closed door")
                    .isTrue();
            assertThat(terrain.cell(new CellPos(40, 0, 0)))
                    .as("outside the level")
                    .isNull();
            assertThat(terrain.cell(new CellPos(-5, -9, -1)))
                    .as("in the unseen cellar")
                    .isNull();
            assertThat(terrain.walls(0))
                    .allMatch(SeenWall::opaque)
                    .flatMap(SeenWall::corners)
                    .contains(Point.cornerOf(3, -4), Point.cornerOf(4, 4));
        }
    }
}
