package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.ObjectSearch;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The cases share a world, and each starts on a map with no objects. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ObjectsTest {
    private static final DataKey<String> GREETING = new DataKey<>("greeting", String.class, "", Audience.NOBODY);

    private final List<String> namesAtStart = new ArrayList<>();
    private final List<Npc> announced = new ArrayList<>();
    private GameWorld game;
    private EditorTestWorld world;
    private EditorDriver ann;
    private EditorDriver bob;

    @BeforeAll
    void open(@TempDir Path folder) {
        world = new EditorTestWorld(folder, UnaryOperator.identity(), started -> {
            game = started;
            started.map("main").actors().forEach(actor -> namesAtStart.add(actor.name()));
            started.on(GameEvent.Spawned.class, event -> announced.add(event.npc()));
        });
        ann = world.join("ann");
        bob = world.join("bob");
        ann.editor.createMap(() -> NewMaps.blank("cave", new Extent.Unbounded()));
        world.settle();
    }

    @BeforeEach
    void clear() {
        for (String map : List.of("main", "cave")) {
            game.map(map).objects().forEach(object -> game.map(map).edit(new Edit.RemoveObject(object.id())));
            goTo(map);
            // Those that builders placed are still authored.
            ann.state.map().objects().forEach(object -> ann.state.sender().send(new Edit.RemoveObject(object.id())));
            world.settle();
        }
        goTo("main");
        ann.notices.clear();
        bob.notices.clear();
    }

    @AfterAll
    void close() {
        world.close();
    }

    @Test
    void aPortalGetsItsTargetByAClickOnAnotherMap() {
        change(
                place(Placeable.PORTAL, 3, 3),
                portal -> portal.withProperties(Map.of(PortalSource.ENTRY, new Property.Text("gate"))));
        MapObject before = ann.state.object();

        ann.editor.portals().start();
        goTo("cave");
        ann.click(7, 8);
        world.settle();

        assertThat(ann.state.map().name()).isEqualTo("main");
        assertThat(stored("cave")).isEmpty();
        assertThat(stored("main")).containsExactly(ann.state.object());
        assertThat(ann.state.object().role()).isEqualTo(new Role.Portal("cave", new CellPos(7, 8, 0)));
        assertThat(ann.state.object().properties()).isEmpty();
        ann.editor.tools().undo();
        assertThat(ann.state.object()).isEqualTo(before);
    }

    @Test
    void oneBuildersTypingAndAnothersDragBothStayAndAreUndoneApart() {
        MapObject placed = place(Placeable.TRIGGER, 3, 3);
        ann.player.setBytesPerTick(0);
        bob.use(ToolKind.OBJECTS).drag(3, 3, 6, 5);
        world.tick();
        change(placed, object -> object.withName("gate"));
        world.tick();
        ann.player.setBytesPerTick(Integer.MAX_VALUE);
        world.settle();
        assertThat(namesAndCells("main")).containsExactly("gate 6 5");

        bob.editor.tools().undo();
        world.settle();
        assertThat(namesAndCells("main")).containsExactly("gate 3 3");
        ann.editor.tools().undo();
        world.settle();
        assertThat(stored("main")).containsExactly(placed);
        assertThat(Stream.concat(ann.notices.stream(), bob.notices.stream()))
                .allMatch(notice -> notice.startsWith("Undone: "));
    }

    @Test
    void ofTwoChangesToOneFieldTheLaterIsRefusedAloud() {
        MapObject placed = place(Placeable.TRIGGER, 3, 3);
        bob.state.objects().change("rename", List.of(placed.id()), object -> object.withName("bob's"));
        change(placed, object -> object.withName("ann's"));
        world.settle();

        assertThat(stored("main")).hasSize(1).isEqualTo(ann.state.map().objects());
        assertThat(Stream.concat(ann.notices.stream(), bob.notices.stream()))
                .singleElement()
                .asString()
                .contains("someone else");
    }

    @Test
    void copiesKeepTheirLayoutReferencesAndTargetsOnAnotherMap() {
        MapObject outsider = place(Placeable.TRIGGER, 9, 9);
        MapObject portal = place(Placeable.PORTAL, 3, 3);
        MapObject plate = place(Placeable.PLATE, 5, 4);
        change(
                plate,
                object -> object.withProperties(Map.of(
                        "opens", new Property.Reference(portal.id()), "warns", new Property.Reference(outsider.id()))));
        ann.use(ToolKind.OBJECTS).drag(1, 1, 7, 7).editor.clipboard().copy();

        goTo("cave");
        ann.editor.tools().move(ann.at(-4, -2));
        ann.editor.clipboard().paste();
        world.settle();

        List<MapObject> copies = stored("cave");
        assertThat(namesAndCells("cave")).containsExactly(" -4 -2", " -2 -1");
        assertThat(copies.get(0).role()).isEqualTo(new Role.Portal("main", ((Role.Portal) portal.role()).target()));
        assertThat(copies.get(1).properties())
                .isEqualTo(Map.of(
                        "opens", new Property.Reference(copies.get(0).id()), "warns", new Property.Reference(0)));
        ann.drag(-2, -1, 0, 0);
        world.settle();
        assertThat(namesAndCells("cave")).containsExactly(" -2 -1", " 0 0");
        ann.editor.tools().undo();
        ann.editor.tools().undo();
        world.settle();
        assertThat(stored("cave")).isEmpty();
    }

    @Test
    void theListHasFarObjectsButNoWallsOfTilesAndManyAreDuplicatedInOneStep() {
        GameMap main = game.map("main");
        for (int i = 0; i < 300; i++) {
            main.edit(new Edit.PutObject(
                    MapObject.inCell(main.newObjectId(), new CellPos(5000 + i, 0, 0), 0, null, new Role.Trigger())
                            .withName("Post " + i)));
        }
        main.edit(new Edit.PutObject(DerivedWalls.of(main.newObjectId(), Placement.ofCell(new CellPos(4, 4, 0), 0))));
        world.settle();

        assertThat(new ObjectSearch().find(ann.state.map().objects(), " TRIGGER 299 post"))
                .extracting(MapObject::name)
                .containsExactly("Post 299");
        MapObject first = ann.state.map().objects().get(0);
        assertThat(new ObjectSearch().find(ann.state.map().objects(), "#" + first.id()))
                .containsExactly(first);
        assertThat(ann.use(ToolKind.OBJECTS).click(4, 4).state.object()).isNull();
        ann.state.objects().selectAll();
        ann.state.objects().duplicate();
        world.settle();
        assertThat(bob.state.map().objects()).hasSize(600);
        ann.editor.tools().undo();
        world.settle();
        assertThat(stored("main")).hasSize(301);
    }

    @Test
    void aCopyOfADoorLeavesNoWallWhereThereWasNone() {
        ann.state.setLayerId(EditorTestWorld.THINGS);
        ann.use(ToolKind.LINE, "crate").drag(-10, 10, -6, 10).use(ToolKind.DOOR).click(-8, 10);
        ann.use(ToolKind.OBJECTS).click(-8, 10);
        ann.state.objects().duplicate();
        ann.editor.clipboard().delete();
        world.settle();

        assertThat(namesAndCells("main")).containsExactly(" -8 10");
        assertThat(world.storedAt(-7, 11, 0, EditorTestWorld.THINGS)).isEmpty();
    }

    @Test
    void aPropertyThatExistsIsNotAddedAgain() {
        MapObject first = place(Placeable.TRIGGER, 3, 3);
        ann.state.objects().addProperty("greeting", new Property.Text("Hello"));
        assertThatThrownBy(() -> ann.state.objects().addProperty("greeting", new Property.Text("")))
                .hasMessageContaining("already");

        place(Placeable.TRIGGER, 5, 5);
        ann.state.objects().toggle(first.id());
        ann.state.objects().addProperty("greeting", new Property.Text(""));
        world.settle();
        assertThat(stored("main"))
                .extracting(object -> GREETING.read(object.properties()))
                .containsExactly("Hello", "");
    }

    @Test
    void aTemplateIsEveryBuildersUntilItIsUndone() {
        change(place(Placeable.LIGHT, 3, 3), object -> object.withName("lamp"));
        ann.state.objects().saveTemplate("street lamp");
        world.settle();

        bob.state.setPlacing(Placeable.TEMPLATE);
        bob.use(ToolKind.PLACE).click(8, 1);
        ann.editor.tools().undo();
        world.settle();

        assertThat(namesAndCells("main")).containsExactlyInAnyOrder("lamp 3 3", "lamp 8 1");
        assertThat(bob.state.template()).isNull();
    }

    @Test
    void placedNpcsLiveWithTheirObjects() {
        ann.state.setSprite("villager-2");
        MapObject smith = place(Placeable.NPC, 3, 3);
        change(smith, object -> object.withName("Smith"));
        place(Placeable.SPAWNER, -6, -6);
        Npc npc = game.map("main").npc("Smith");
        change(smith, object -> object.withProperties(GREETING.write(Map.of(), "Hello")));
        world.settle();

        assertThat(announced).contains(npc);
        assertThat(List.of(npc.appearance(), npc.position(), npc.get(GREETING), npc.isGone()))
                .containsExactly("villager-2", new CellPos(3, 3, 0), "Hello", false);
        assertThat(ann.player.nearestInSight("Smith")).isNotNull();
        assertThat(npcNames()).containsExactly("Smith", "villager-2", "villager-2", "villager-2");

        GameMap instance = game.openInstance(game.map("main"));
        Npc twin = instance.npc("Smith");
        game.dropInstance(instance);
        assertThat(List.of(twin.isGone(), npc.isGone())).containsExactly(true, false);

        ann.editor.clipboard().delete();
        world.settle();
        assertThat(npcNames()).containsExactly("Smith");
        restart();
        assertThat(namesAtStart).containsExactly("Smith");
        assertThat(game.map("main").npc("Smith").get(GREETING)).isEqualTo("Hello");
    }

    @Test
    void playLeavesTheAuthoredDoorAloneAndOutlastsARestart() {
        ann.state.brushes().setPaint(false, Stamp.of("timber-door"));
        MapObject door = place(Placeable.DOOR, 3, 3);
        Role.Door closed = (Role.Door) door.role();
        game.map("main").edit(new Edit.PutObject(door.withRole(closed.withOpen(true))));
        game.map("main").set(door.id(), GREETING, "Creak");
        restart();
        change(door, object -> object.withName("front"));
        world.settle();

        assertThat(game.map("main").object("front").role()).isEqualTo(closed.withOpen(true));
        assertThat(ann.state.map().object(door.id()).role()).isEqualTo(closed);
        assertThat(ann.player.client().map().objects().find(door.id()).role()).isEqualTo(closed);
        assertThat(authored()).containsExactly(door.withName("front"));

        change(door, object -> object.withRole(closed.withOpen(true)));
        world.settle();
        assertThat(authored()).extracting(MapObject::role).containsExactly(closed.withOpen(true));
        ann.editor.tools().undo();
        world.settle();
        assertThat(game.map("main").object("front").role()).isEqualTo(closed);
    }

    @Test
    void thousandsOfObjectsAreDeletedInAFewTicks() {
        for (int id = 1; id <= 2000; id++) {
            CellPos cell = new CellPos(id % 50, id / 50, 0);
            game.map("main")
                    .edit(new Edit.PutObject(MapObject.inCell(
                            id, cell, ann.state.level().layers().get(0).id(), null, new Role.Trigger())));
        }
        world.settle();
        ann.state.objects().selectAll();

        ann.state.objects().delete();

        assertThat(world.stepped.tickUntil(
                        () -> ann.player.client().pendingEdits().size() == 0))
                .isLessThan(12);
        assertThat(stored("main")).isEmpty();
        assertThat(ann.notices).isEmpty();
    }

    private MapObject place(Placeable what, int x, int y) {
        ann.state.setPlacing(what);
        ann.use(ToolKind.PLACE).click(x, y);
        world.settle();
        return ann.state.object();
    }

    private void change(MapObject object, UnaryOperator<MapObject> change) {
        ann.state.objects().change("change", List.of(object.id()), change);
    }

    private void goTo(String map) {
        ann.editor.requests().goTo(map, null, () -> {});
        world.settle();
    }

    private void restart() {
        world.leave(ann);
        world.leave(bob);
        namesAtStart.clear();
        world.stepped.restart();
        ann = world.join("ann");
        bob = world.join("bob");
    }

    private List<MapObject> stored(String map) {
        return world.stored(map, MapSource::objects);
    }

    private List<MapObject> authored() {
        try (WorldStore store = world.folder.openToRead()) {
            return store.authoredMap("main").objects();
        }
    }

    private Stream<String> namesAndCells(String map) {
        return stored(map).stream()
                .map(object ->
                        object.name() + " " + object.placement().middleCell().x() + " "
                                + object.placement().middleCell().y());
    }

    private Stream<String> npcNames() {
        return game.map("main").actors().stream().filter(Npc.class::isInstance).map(Actor::name);
    }
}
