package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.tool.ObjectGeometry;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The cases share a world with a furnished house, and each undoes what it did. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AreaCopyTest {
    private static final int THINGS = EditorTestWorld.THINGS;

    private EditorTestWorld world;
    private EditorDriver ann;
    private List<MapObject> originals;
    private Map<ChunkPos, ContentHash> tiles;
    private int steps;

    @BeforeAll
    void build(@TempDir Path folder) {
        world = new EditorTestWorld(folder);
        ann = world.join("ann");
        ann.use(ToolKind.ROOM).drag(1, 1, 7, 5);
        ann.use(ToolKind.DOOR).click(3, 5);
        int door = ann.state.object().id();
        ann.use(ToolKind.STAIRS).click(6, 2);
        ann.use(ToolKind.WALL).click(4, 2).click(4, 3).editor.tools().endGesture();
        ann.state.setPlacing(Placeable.OBJECT);
        ann.use(ToolKind.PLACE, "barrel").click(9, 3).click(2, 6).click(2, 1);
        ann.state.objects().addProperty("opens", new Property.Reference(door));
        ann.state.objects().addProperty(CustomData.ADDED_BY_SCRIPT, new Property.Text("cellar.lua"));
        world.settle();
        originals = objects();
        tiles = world.storedHashes();
        steps = ann.state.history().size();
    }

    @BeforeEach
    void selectTheHouse() {
        while (ann.state.history().size() > steps) {
            ann.undo();
            world.settle();
        }
        ann.use(ToolKind.SELECT).drag(1, 1, 7, 5);
    }

    @AfterAll
    void close() {
        world.close();
    }

    @Test
    void aTallPictureStandsInTheCellThatWasClicked() {
        assertThat(places(originals)).contains("barrel 9 3 0", "barrel 2 6 0", "barrel 2 1 0");
    }

    @Test
    void aHouseIsPastedWithItsObjectsOnceAndAsOneStep() {
        ann.editor.clipboard().copyTiles(true);
        ann.editor.clipboard().paste();
        ann.drag(-6, -7, -5, -7).click(-6, -7);
        world.settle();

        assertThat(places(copies()))
                .containsExactlyInAnyOrder(
                        "timber-door -7 -5 0", "barrel -8 -9 0", "Wall -6 -8 0", "Portal -4 -8 0", "Portal -4 -8 1");
        assertThat(copyOf(Role.Scenery.class).properties())
                .isEqualTo(Map.of(
                        "opens", new Property.Reference(copyOf(Role.Door.class).id())));
        assertOneUndoRestoresAll();
    }

    @Test
    void aTurnedHouseTakesItsObjectsAlongAndItsWallClosesBehindItsDoor() {
        ann.editor.clipboard().copyTiles(true);
        ann.editor.clipboard().paste();
        ann.state
                .brushes()
                .changeStamp(stamp -> stamp.flippedVertically().turnedRight().flippedHorizontally());
        ann.click(-6, -7);
        world.settle();

        assertThat(places(copies()))
                .contains("timber-door-ns -8 -8 0", "barrel -4 -9 0", "Portal -5 -5 0", "Portal -5 -5 1");
        assertThat(copyOf(Role.Wall.class).placement().cells()).isEqualTo(new CellBox(-6, -7, -5, -7));
        assertThat(world.storedAt(-8, -8, 0, THINGS)).isEmpty();

        ann.state.objects().delete(List.of(copyOf(Role.Door.class)));
        world.settle();
        assertThat(ann.state.map().at(new LayerCell(new CellPos(-8, -8, 0), THINGS)))
                .isEqualTo(ann.state.map().at(new LayerCell(new CellPos(-8, -7, 0), THINGS)));
    }

    @Test
    void aCutTakesTheObjectsAsOneStep() {
        ann.editor.clipboard().cutTiles(true);
        world.settle();

        assertThat(places(objects())).containsExactly("barrel 9 3 0", "barrel 2 6 0");
        assertThat(world.storedAt(3, 5, 0, THINGS)).isEmpty();
        assertOneUndoRestoresAll();
    }

    @Test
    void aCopyOfOneLayerTakesNoObjects() {
        ann.state.setLayerId(EditorTestWorld.FLOORS);
        ann.editor.clipboard().copy();
        ann.editor.clipboard().paste();
        ann.click(-6, -7);
        world.settle();

        assertThat(world.storedAt(-6, -7, 0, EditorTestWorld.FLOORS)).isEqualTo("plank-floor");
        assertThat(copies()).isEmpty();
    }

    private void assertOneUndoRestoresAll() {
        ann.undo();
        world.settle();
        assertThat(objects()).isEqualTo(originals);
        assertThat(ann.state.z()).as("the level that the undo shows").isZero();
        assertThat(world.storedHashes()).containsAllEntriesOf(tiles);
        assertThat(world.storedAt(-9, -9, 0, THINGS)).isEmpty();
    }

    private List<MapObject> objects() {
        return world.stored("main", MapSource::objects);
    }

    private List<MapObject> copies() {
        return objects().stream().filter(object -> !originals.contains(object)).toList();
    }

    private MapObject copyOf(Class<? extends Role> role) {
        return copies().stream()
                .filter(object -> role.isInstance(object.role()))
                .findAny()
                .orElseThrow();
    }

    private static List<String> places(List<MapObject> objects) {
        return objects.stream()
                .map(object -> {
                    CellPos cell = ObjectGeometry.standingCell(object);
                    String what = object.tile() != null
                            ? object.tile().type()
                            : object.role().getClass().getSimpleName();
                    return what + " " + cell.x() + " " + cell.y() + " " + cell.z();
                })
                .toList();
    }
}
