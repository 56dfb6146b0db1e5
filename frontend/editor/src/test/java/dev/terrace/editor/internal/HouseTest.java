package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.RoofSlopes;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.tool.ObjectCopies;
import dev.terrace.editor.internal.tool.ObjectGeometry;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HouseTest {
    private static final int FLOORS = EditorTestWorld.FLOORS;
    private static final int THINGS = EditorTestWorld.THINGS;

    @TempDir
    Path folder;

    private EditorTestWorld world;
    private EditorDriver ann;

    @BeforeEach
    void join() {
        world = new EditorTestWorld(folder);
        ann = world.join("ann");
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void fiveGesturesMakeAHouseThatIsWalkedThroughAndEachIsOneUndoStep() {
        Map<ChunkPos, ContentHash> meadow = world.storedHashes();
        ann.use(ToolKind.ROOM).drag(-3, -7, 3, -2);
        ann.use(ToolKind.DOOR).click(0, -2);
        MapObject door = ann.state.object();
        ann.use(ToolKind.STAIRS).click(0, -5);
        ann.editor.levels().stepLevel(1);
        world.settle();
        ann.use(ToolKind.ROOM).drag(-3, -7, 3, -2);
        ann.use(ToolKind.ROOF).click(1, -4);
        world.settle();

        assertThat(faults()).isEmpty();
        assertThat(world.storedAt(-3, -7, 2, FLOORS))
                .isEqualTo(RoofSlopes.at(0, 6, 5, 0).tile("red-roof"));
        assertThat(world.storedAt(0, -1, 2, FLOORS)).isEqualTo("red-roof-eaves-corner-3");
        MapObject open = door.withRole(((Role.Door) door.role()).withOpen(true));
        ann.state.history().perform("open the door", new UndoableChange.OfObject(door.id(), door, open));
        world.settle();
        assertThat(walkTo(0, -5)).isEqualTo(new CellPos(0, -4, 1));
        assertThat(walkTo(0, -5)).isEqualTo(new CellPos(0, -4, 0));

        for (int step = 0; step < 6; step++) {
            ann.editor.tools().undo();
            world.settle();
        }
        assertThat(world.storedHashes()).isEqualTo(meadow);
        assertThat(world.stored("main", MapSource::definition).levels()).containsExactly(OutdoorLevels.level(0));
        assertThat(objects()).isEmpty();
    }

    @Test
    void aDoorCutsItsWallFacesAlongItAndGivesItBack() {
        ann.state.brushes().setPaint(false, ann.terrain("stone-wall"));
        ann.use(ToolKind.RECTANGLE).drag(2, 2, 8, 7);
        world.settle();
        Map<ChunkPos, ContentHash> uncut = world.storedHashes();

        ann.use(ToolKind.DOOR).click(5, 7);
        assertThat(ann.state.object().tile()).isEqualTo(Tile.of("stone-door"));
        ann.use(ToolKind.OBJECTS).drag(5, 7, 2, 4);
        world.settle();
        assertThat(ann.state.object().tile()).isEqualTo(Tile.of("stone-door-ns"));
        assertThat(ann.state.object().role()).isEqualTo(new Role.Door(false, Tile.of("stone-door-open-ns")));
        assertThat(world.storedAt(5, 7, 0, FLOORS)).isEqualTo("stone-wall-edge-10");
        assertThat(faults()).isEmpty();

        ann.editor.clipboard().delete();
        world.settle();
        assertThat(world.storedHashes()).isEqualTo(uncut);
    }

    @Test
    @Tag("slow")
    void aPaintedDoorCutsASolidLayerAndOutlastsANewWall() {
        ann.editor.structure().addLayer("collision");
        ann.editor.structure().changeLayer(layer -> layer.withSolid(true));
        ann.use(ToolKind.LINE, "rock").drag(2, 3, 8, 3);
        ann.state.setLayerId(THINGS);
        ann.use(ToolKind.BRUSH, "temple-door-ns").click(5, 3);
        ann.use(ToolKind.LINE, "temple-wall").drag(2, 3, 8, 3);
        world.settle();

        assertThat(objects()).extracting(MapObject::tile).containsExactly(Tile.of("temple-door"));
        assertThat(faults()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "POLYGON"})
    void doorsCutAPolygonWallWhichIsWholeAgainWithoutThem(ToolKind kind) {
        int bottom = kind == ToolKind.WALL ? 9 : 3;
        ann.use(kind)
                .click(2, 2)
                .click(10, 2)
                .click(10, bottom)
                .click(2, bottom + 1)
                .click(2, 2);
        world.settle();
        List<Point> corners = ObjectGeometry.handles(objects().get(0).placement());

        ann.use(ToolKind.DOOR).click(5, 2).click(8, bottom);
        world.settle();
        assertThat(faults()).isEmpty();

        ann.editor.clipboard().delete();
        ann.use(ToolKind.OBJECTS).click(5, 2);
        ann.editor.clipboard().delete();
        world.settle();
        assertThat(objects()).hasSize(1);
        assertThat(ObjectGeometry.handles(objects().get(0).placement())).hasSameElementsAs(corners);
    }

    @Test
    @Tag("slow")
    void paintedStairsWorkMoveAsOneAndAreErasedAsOne() {
        ann.use(ToolKind.BRUSH, "stairs-down").click(4, 4);
        world.settle();
        assertThat(targets()).containsExactlyInAnyOrder(new CellPos(4, 5, -1), new CellPos(4, 5, 0));
        assertThat(world.storedAt(4, 4, 0, FLOORS)).isEqualTo("grass");

        ann.use(ToolKind.OBJECTS).drag(4, 4, 7, 4);
        ann.state.setLayerId(THINGS);
        ann.use(ToolKind.BRUSH, "barrel").click(7, 5);
        world.settle();
        assertThat(targets()).containsExactlyInAnyOrder(new CellPos(7, 5, -1), new CellPos(8, 4, 0));
        assertThat(world.storedAt(4, 5, -1, FLOORS)).isEmpty();
        assertThat(faults()).isEmpty();

        ann.editor.levels().stepLevel(-1);
        world.settle();
        ann.use(ToolKind.ERASER).click(7, 4);
        world.settle();
        assertThat(objects()).isEmpty();
        assertThat(faults()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aDuplicateOfStairsHasItsOwnOtherEnd() {
        ann.use(ToolKind.STAIRS).click(4, 4);
        world.settle();
        ann.use(ToolKind.OBJECTS).click(4, 4);
        ann.state.objects().duplicate();
        world.settle();

        assertThat(objects())
                .extracting(end -> end.placement().anchor().cell(end.placement().z()))
                .containsExactly(
                        new CellPos(4, 4, 0), new CellPos(4, 4, 1), new CellPos(5, 5, 0), new CellPos(5, 5, 1));
        assertThat(faults()).isEmpty();
    }

    @Test
    @Tag("slow")
    void eachPartKeepsTheTilesThatWerePickedForIt() {
        List<TileType> own = List.of(
                TileType.of("own/0,0", null, Traits.GROUND),
                TileType.of("own/1,0", null, Traits.WALL),
                TileType.of("own/2,0", null, Traits.GROUND));
        ann.player.client().edit(UUID.randomUUID(), new Edit.PutTileTypes(own));
        world.settle();
        ann.use(ToolKind.ROOM, "own/0,0").use(ToolKind.ROOM, "own/1,0").drag(2, 2, 8, 7);
        ann.use(ToolKind.DOOR).click(5, 7);
        ann.use(ToolKind.STAIRS, "own/2,0").click(4, 4);
        ann.editor.levels().stepLevel(1);
        ann.use(ToolKind.ROOM).drag(2, 2, 8, 7);
        world.settle();

        assertThat(objects())
                .extracting(object -> object.tile().type())
                .containsExactly("timber-door", "own/2,0", "own/2,0");
        assertThat(world.storedAt(3, 3, 1, FLOORS)).isEqualTo("own/0,0");
        assertThat(world.storedAt(2, 3, 1, THINGS)).isEqualTo("own/1,0");
        assertThat(faults()).isEmpty();
    }

    @Test
    @Tag("slow")
    void stairsPastedOnAnotherLevelOrMapLeadUpFromThere() {
        ann.use(ToolKind.STAIRS).click(4, 4);
        world.settle();
        ann.use(ToolKind.OBJECTS).click(4, 4);
        ObjectCopies stairs = ann.state.objects().copy();
        ann.editor.levels().stepLevel(1);
        world.settle();
        ann.state.objects().paste(stairs, new CellPos(8, 4, 1));
        world.settle();
        assertThat(targets()).contains(new CellPos(8, 5, 2), new CellPos(8, 5, 1));

        world.createMap(ann, "cave");
        ann.state.objects().paste(stairs, new CellPos(1, 1, 0));
        world.settle();
        assertThat(world.stored("cave", MapSource::objects))
                .extracting(MapObject::role)
                .containsExactly(
                        new Role.Portal(null, new CellPos(1, 2, 1)), new Role.Portal(null, new CellPos(1, 2, 0)));
    }

    @Test
    void aDoorThatBecomesAPortalKeepsItsGapUntilItGoes() {
        ann.use(ToolKind.ROOM).drag(2, 2, 8, 7);
        world.settle();
        String wall = world.storedAt(5, 7, 0, THINGS);
        ann.use(ToolKind.DOOR).click(5, 7);
        MapObject door = ann.state.object();
        Role portal = new Role.Portal(null, CellPos.ORIGIN);

        for (Role role : List.of(portal, door.role(), portal)) {
            ann.state.objects().change("change", List.of(door.id()), now -> now.withRole(role));
            world.settle();
            assertThat(world.storedAt(5, 7, 0, THINGS)).isEmpty();
        }

        ann.state.objects().delete();
        world.settle();
        assertThat(world.storedAt(5, 7, 0, THINGS)).isNotEmpty().isEqualTo(wall);
    }

    @Test
    void stairsWithoutAPortalAreAFault() {
        ann.player
                .client()
                .edit(UUID.randomUUID(), Edit.setCell(new CellPos(3, 3, 0), THINGS, TileStack.of("stairs-up")));
        world.settle();

        assertThat(faults()).containsExactly("cell 3 3 0: the stairs are only painted: no portal lies on them");
    }

    @Test
    @Tag("slow")
    void aWingJoinsItsRoomUnderOneRoofThatRefitsWhenCut() {
        ann.use(ToolKind.ROOM).drag(2, 2, 11, 6).drag(2, 4, 6, 11);
        ann.use(ToolKind.ROOF).click(3, 3);
        world.settle();
        assertThat(world.storedAt(4, 6, 0, THINGS)).isEmpty();
        assertThat(world.storedAt(6, 6, 1, FLOORS)).startsWith("red-roof-valley-se");

        ann.state.setLayerId(FLOORS);
        ann.state.brushes().setPaint(false, Paint.Eraser.ALL);
        ann.use(ToolKind.RECTANGLE).drag(2, 7, 6, 11);
        world.settle();
        assertThat(world.storedAt(6, 6, 1, FLOORS))
                .isEqualTo(RoofSlopes.at(4, 5, 0, 4).tile("red-roof"));
        assertThat(world.storedAt(1, 10, 1, FLOORS)).isEmpty();

        ann.editor.levels().stepLevel(-1);
        ann.state.brushes().setPaint(false, ann.terrain("blue-roof-eaves"));
        ann.use(ToolKind.BRUSH).drag(2, 10, 6, 10);
        world.settle();
        assertThat(world.storedAt(4, 10, 1, FLOORS))
                .isEqualTo(RoofSlopes.at(0, 2, 0, 2).tile("blue-roof"));
    }

    private CellPos walkTo(int x, int y) {
        assertThat(ann.player.client().movement().walkTo(x, y)).isTrue();
        for (int tick = 0; tick < 40; tick++) {
            world.tick();
        }
        RemoteActor self = ann.player.self();
        return new CellPos(self.x(), self.y(), self.z());
    }

    private List<MapObject> objects() {
        return world.stored("main", MapSource::objects);
    }

    private List<CellPos> targets() {
        return objects().stream()
                .map(object -> ((Role.Portal) object.role()).target())
                .toList();
    }

    private List<String> faults() {
        ann.editor.requests().check();
        world.settle();
        return ann.editor.requests().findings().faults().stream()
                .map(fault -> fault.place() + ": " + fault.problem())
                .toList();
    }
}
