package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static dev.terrace.editor.internal.EditorTestWorld.THINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.Autotile;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolsTest {
    private EditorTestWorld world;
    private EditorDriver ann;

    @BeforeEach
    void open(@TempDir Path folder) {
        world = new EditorTestWorld(folder);
        ann = world.join("ann");
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aFastDragLeavesNoGapAndIsOneEditAndOneStep() {
        ann.use(ToolKind.BRUSH, "sand").drag(-10, -10, 10, 10);
        assertThat(ann.editor.client().pendingEdits().size()).isOne();
        world.settle();
        assertThat(IntStream.rangeClosed(-10, 10).mapToObj(i -> world.storedAt(i, i, 0, FLOORS)))
                .containsOnly("sand");

        ann.editor.tools().undo();
        world.settle();
        assertThat(IntStream.rangeClosed(-10, 10).mapToObj(i -> world.storedAt(i, i, 0, FLOORS)))
                .containsOnly("grass");
        assertThat(ann.state.history().canUndo()).isFalse();
    }

    @Test
    void theRightButtonPicksAndPaintsTheBackground() {
        ann.use(ToolKind.BRUSH, "sand").click(1, 1).use(ToolKind.BRUSH, "moss").use(ToolKind.PICKER);
        ann.editor.tools().press(ann.at(1, 1), true);
        ann.editor.tools().release(ann.at(1, 1));
        ann.use(ToolKind.BRUSH).click(2, 2).editor.tools().press(ann.at(3, 3), true);
        ann.editor.tools().release(ann.at(3, 3));
        world.settle();

        assertThat(List.of(world.storedAt(2, 2, 0, FLOORS), world.storedAt(3, 3, 0, FLOORS)))
                .containsExactly("moss", "sand");
    }

    @Test
    void aFillStopsAtABorderOrElseAtTheEdgeOfTheView() {
        ann.use(ToolKind.FILL, "sand").click(0, 0);
        assertThat(ann.notices).isEmpty();
        ann.use(ToolKind.FILL, "moss").click(15, 0);
        world.settle();

        assertThat(IntStream.of(12, 13, 20, 21).mapToObj(x -> world.storedAt(x, 0, 0, FLOORS)))
                .containsExactly("sand", "moss", "moss", "");
        assertThat(ann.notices).singleElement().asString().contains("only what is in view");
    }

    @Test
    void paintStaysInsideTheSelectionAndOffAHiddenLayer() {
        ann.use(ToolKind.SELECT)
                .drag(1, 1, 2, 2)
                .use(ToolKind.RECTANGLE, "sand")
                .drag(0, 0, 5, 5);
        ann.state.setShown(ann.state.layer(), false);
        ann.use(ToolKind.ERASER).click(1, 1);
        world.settle();

        assertThat(IntStream.range(0, 4).mapToObj(i -> world.storedAt(i, i, 0, FLOORS)))
                .containsExactly("grass", "sand", "sand", "grass");
        assertThat(ann.notices).containsExactly("Not done: layer floors is hidden");
    }

    @Test
    void aCopyOfAllLayersIsPastedFlipped() {
        ann.use(ToolKind.BRUSH, "sand").click(4, 4).state.setLayerId(THINGS);
        ann.use(ToolKind.BRUSH, "crate").click(6, 4).use(ToolKind.SELECT).drag(4, 4, 6, 4);
        ann.editor.clipboard().copyTiles(true);
        ann.editor.clipboard().paste();
        ann.editor.state().brushes().changeStamp(Stamp::flippedHorizontally);
        ann.click(-5, -5);
        world.settle();

        assertThat(world.storedAt(-4, -5, 0, FLOORS)).isEqualTo("sand");
        assertThat(ann.state.map().at(new LayerCell(new CellPos(-6, -5, 0), THINGS)))
                .isEqualTo(TileStack.of(Tile.of("crate", Tile.FLIP_HORIZONTAL)));
    }

    @Test
    void aStampTurnsAsInTiled() {
        Stamp once = Stamp.of("bed").turnedRight();

        assertThat(Stream.iterate(once, Stamp::turnedRight)
                        .limit(4)
                        .map(stamp -> stamp.topTiles().get(0).flips()))
                .containsExactly(0b1010, 0b1100, 0b0110, 0);
        assertThat(once.turnedLeft()).isEqualTo(Stamp.of("bed"));
    }

    @Test
    void terrainLaysItsBordersOverTheGround() {
        ann.editor.tools().choose(ann.terrain("water"), false);
        ann.use(ToolKind.TERRAIN).click(5, 5);
        world.settle();

        assertThat(ann.state
                        .map()
                        .at(new LayerCell(new CellPos(5, 5, 0), FLOORS))
                        .tiles())
                .singleElement()
                .extracting(Tile::type)
                .asString()
                .startsWith("water");
        assertThat(ann.state
                        .map()
                        .at(new LayerCell(new CellPos(6, 5, 0), FLOORS))
                        .tiles())
                .extracting(Tile::type)
                .containsExactly("grass", Autotile.corner("water", 0b1001));
    }

    @Test
    void aWallIsDrawnAndItsVertexDraggedAndPlayersGetIt() {
        SteppedPlayer player = world.stepped.join(ClientOptions.of("pat"));
        ann.use(ToolKind.WALL).click(3, 3).click(8, 3).click(8, 3);
        ann.use(ToolKind.OBJECTS).drag(8, 3, 3, 8);
        world.settle();

        WallCells walls = player.client().map().walls().on(0);
        assertThat(walls.covers(Point.centreOf(3, 6).x(), Point.centreOf(3, 6).y()))
                .isTrue();
        assertThat(walls.covers(Point.centreOf(6, 3).x(), Point.centreOf(6, 3).y()))
                .isFalse();
    }

    @Test
    void objectsArePlacedMovedAndDeleted() {
        ann.state.setPlacing(Placeable.LIGHT);
        ann.use(ToolKind.PLACE).click(2, 2).click(5, 5).editor.clipboard().delete();
        ann.use(ToolKind.OBJECTS).drag(2, 2, -3, 4).state.setPlacing(Placeable.START);
        ann.use(ToolKind.PLACE).click(7, 7);
        world.settle();

        assertThat(world.stored("main", MapSource::objects))
                .extracting(object -> object.placement().cells())
                .containsExactly(new CellBox(-3, 4, -3, 4));
        assertThat(world.stored("main", MapSource::definition).spawn()).isEqualTo(new CellPos(7, 7, 0));
    }
}
