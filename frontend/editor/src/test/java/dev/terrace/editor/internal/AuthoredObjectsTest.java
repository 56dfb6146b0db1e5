package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.tool.ObjectCopies;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.protocol.internal.message.CheckReport;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The cases share a world. Each starts on a fresh import with a coin that the game has taken, and a crate that it has pushed and filled. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AuthoredObjectsTest {
    private static final DataKey<Integer> APPLES = new DataKey<>("apples", Integer.class, 0, Audience.NOBODY);
    private static final MapObject CRATE = thing(1, "crate", new CellPos(3, 3, 0));
    private static final MapObject COIN = thing(2, "coin", new CellPos(2, 2, 1));

    private GameWorld game;
    private EditorTestWorld world;
    private EditorDriver ann;
    private MapObject pushed;

    @BeforeAll
    void open(@TempDir Path folder) {

        world = new EditorTestWorld(folder, map -> map.withLevel(OutdoorLevels.level(1)), started -> game = started);
        ann = world.join("ann");
    }

    @BeforeEach
    void play() {
        // An import would carry over the data that the last case left on the crate.
        if (main().object(CRATE.id()) != null) {
            main().edit(new Edit.PutObject(CRATE));
        }
        world.settle();
        restart(this::importMap);
        main().edit(new Edit.RemoveObject(COIN.id()));
        main().edit(new Edit.PutObject(
                CRATE.withPlacement(Placement.ofCell(new CellPos(5, 3, 0), EditorTestWorld.THINGS))));
        main().set(CRATE.id(), APPLES, 7);
        pushed = main().object(CRATE.id());
        world.settle();
    }

    @AfterAll
    void close() {
        world.close();
    }

    @Test
    void playersFindWhatPlayLeftAndBuildersWhatWasAuthoredAlsoAfterARestart() {
        restart(() -> {});
        SteppedPlayer player = world.stepped.join(ClientOptions.of("pat"));
        ann.editor.levels().goToLevel(1);
        world.settle();

        assertThat(player.client().map().objects().all())
                .extracting(MapObject::placement)
                .containsExactly(pushed.placement());
        assertThat(main().objects()).containsExactly(pushed);
        assertThat(ann.state.map().objects()).containsExactly(CRATE, COIN);
        assertThat(ann.player.client().map().objects().all()).containsExactlyInAnyOrder(CRATE, COIN);
        assertThat(authored()).containsExactly(CRATE, COIN);
        ann.state.objects().tellOfPlay();
        assertThat(ann.lastNotice()).startsWith("Play has changed 2 objects ");

        ann.state.setPlacing(Placeable.TRIGGER);
        ann.use(ToolKind.PLACE).click(8, 8);
        world.settle();
        assertThat(authored()).hasSize(3).contains(CRATE, COIN);
    }

    @Test
    void puttingBackWorksAfterARestartAndIsUndoneWithoutLosingWhatWasAuthored() {
        restart(() -> {});
        assertThat(ann.state.objects().countToPutBack()).isEqualTo(2);
        ann.state.objects().putBack();
        world.settle();
        assertThat(world.stored("main", MapSource::objects)).containsExactly(CRATE, COIN);
        assertThat(ann.state.map().news().objects().changedInPlay()).isEmpty();
        assertThat(entries()).isEmpty();

        ann.undo();
        world.settle();
        assertThat(main().objects()).containsExactly(pushed);
        assertThat(authored()).containsExactly(CRATE, COIN);
        ann.redo();
        world.settle();
        assertThat(main().objects()).containsExactly(CRATE, COIN);
    }

    @Test
    void aBuildersEditIsAuthoredAndReachesPlay() {
        ann.state.objects().change("rename", List.of(CRATE.id(), COIN.id()), object -> object.withKind("gold"));
        world.settle();

        assertThat(authored()).containsExactly(CRATE.withKind("gold"), COIN.withKind("gold"));
        assertThat(main().objects()).containsExactly(pushed.withKind("gold"), COIN.withKind("gold"));
    }

    @Test
    void aBuildersDeletionTakesBothVersionsAndItsUndoLosesNoData() {
        ann.state
                .history()
                .perform(
                        "delete",
                        new UndoableChange.OfObject(CRATE.id(), CRATE, null),
                        new UndoableChange.OfObject(COIN.id(), COIN, null));
        world.settle();
        assertThat(authored()).isEmpty();
        assertThat(main().objects()).isEmpty();
        assertThat(ann.player.client().map().objects().all()).isEmpty();

        ann.undo();
        world.settle();
        assertThat(authored()).containsExactly(CRATE, COIN);
        assertThat(main().objects()).containsExactly(pushed, COIN);
    }

    @Test
    void noOriginalIsKeptOfAGamesOwnObjectOrInAnInstance() {
        MapObject loot = thing(77, "loot", CellPos.ORIGIN);
        main().edit(new Edit.PutObject(loot));
        restart(() -> {});
        main().edit(new Edit.RemoveObject(loot.id()));
        GameMap copy = game.openInstance(main());
        assertThat(copy.objects()).containsExactly(pushed);
        copy.edit(new Edit.RemoveObject(CRATE.id()));
        world.settle();

        assertThat(entries()).containsExactlyInAnyOrder(MapEntry.of(CRATE), MapEntry.of(COIN));
    }

    @Test
    void aScriptsObjectStaysTheScriptsThroughAnUndoAndItsCopyIsTheBuilders() {
        MapObject gate = thing(main().newObjectId(), "gate", new CellPos(6, 6, 0))
                .withProperties(Map.of(CustomData.ADDED_BY_SCRIPT, new Property.Text("gate.lua")));
        main().edit(new Edit.PutObject(gate));
        world.settle();
        ann.state.objects().select(List.of(gate.id()));
        ObjectCopies copy = ann.state.objects().copy();
        ann.state.objects().delete();
        world.settle();
        ann.undo();
        world.settle();
        assertThat(main().objects()).contains(gate);
        ann.state.objects().paste(copy, new CellPos(7, 7, 0));
        world.settle();
        main().edit(new Edit.RemoveObject(gate.id()));
        world.settle();

        assertThat(authored())
                .filteredOn(object -> object.name().equals("gate"))
                .extracting(MapObject::properties)
                .containsExactly(Map.of());
    }

    @Test
    void noOriginalIsKeptOfAScriptsObjectThatCameWithAnImport() {
        MapObject gate = thing(50, "gate", CellPos.ORIGIN)
                .withProperties(Map.of(CustomData.ADDED_BY_SCRIPT, new Property.Text("gate.lua")));
        restart(() -> world.folder.putMap(
                new ImportRequest(List.of("main.tmx"), true),
                sink -> sink.finish(world.stored("main", MapSource::definition), List.of(gate))));
        main().edit(new Edit.RemoveObject(main().object("gate").id()));
        world.settle();

        assertThat(authored()).isEmpty();
    }

    @Test
    void aCheckFindsTheFaultOfAPortalThatPlayHasRemoved() {
        ann.state
                .objects()
                .change("aim", List.of(CRATE.id()), crate -> crate.withRole(new Role.Portal("moon", CellPos.ORIGIN)));
        world.settle();
        main().edit(new Edit.RemoveObject(CRATE.id()));
        ann.editor.requests().check();
        world.settle();

        assertThat(ann.editor.requests().findings().faults())
                .filteredOn(fault -> fault.problem().contains("moon"))
                .extracting(CheckReport.Fault::at)
                .containsExactly(CRATE.placement().middleCell());
    }

    @Test
    void aSnapshotAndARenameCarryBothVersions() {
        ann.editor.snapshots().take("played");
        world.settle();
        ann.state.objects().putBack();
        world.settle();
        restart(() -> {
            try (WorldStore store = world.folder.openToRead()) {
                world.folder.restoreSnapshot(store.snapshots().stream()
                        .filter(each -> each.reason().equals("played"))
                        .findAny()
                        .orElseThrow()
                        .id());
            }
        });
        ann.editor.requests().rename("main", "yard");
        world.settle();
        ann.editor.requests().rename("yard", "main");
        world.settle();

        assertThat(main().objects()).containsExactly(pushed);
        assertThat(authored()).containsExactly(CRATE, COIN);
    }

    @Test
    void aRenameRedirectsAPortalThatPlayHasRemovedAndLeavesItRemoved() {
        world.createMap(ann, "cave");
        ann.goTo("main");
        world.settle();
        ann.state
                .objects()
                .change("aim", List.of(COIN.id()), coin -> coin.withRole(new Role.Portal("cave", CellPos.ORIGIN)));
        world.settle();
        main().edit(new Edit.RemoveObject(COIN.id()));
        ann.editor.requests().rename("cave", "mine");
        world.settle();

        assertThat(authored()).containsExactly(CRATE, COIN.withRole(new Role.Portal("mine", CellPos.ORIGIN)));
        assertThat(main().objects()).containsExactly(pushed);
    }

    @Test
    void aLevelTakesAlongWhatWasAuthoredOnItAndBringsItBack() {
        main().edit(new Edit.PutObject(pushed.withPlacement(COIN.placement())));
        ann.editor.levels().goToLevel(1);
        ann.editor.structure().removeLevel();
        world.settle();
        assertThat(authored()).containsExactly(CRATE);
        assertThat(main().objects()).isEmpty();

        ann.undo();
        world.settle();
        assertThat(authored()).containsExactly(CRATE, COIN);
        ann.state.objects().putBack();
        world.settle();
        assertThat(main().objects()).containsExactly(CRATE, COIN);
    }

    @Test
    void anImportBringsBackTheObjectsUnderTheirIdsAndKeepsTheGamesDataApart() {
        restart(this::importMap);

        assertThat(main().objects()).containsExactly(CRATE.withProperties(pushed.properties()), COIN);
        assertThat(ann.state.map().objects()).containsExactly(CRATE, COIN);
        assertThat(entries()).containsExactly(MapEntry.of(CRATE));
    }

    private static MapObject thing(int id, String name, CellPos cell) {
        return MapObject.inCell(id, cell, EditorTestWorld.THINGS, Tile.of("crate"), new Role.Scenery())
                .withName(name);
    }

    private GameMap main() {
        return game.map("main");
    }

    private void importMap() {
        world.folder.putMap(new ImportRequest(List.of("main.tmx"), true), sink -> {
            MapDefinition map = world.stored("main", MapSource::definition);
            sink.identify(CRATE.id(), "1");
            sink.identify(COIN.id(), "2");
            sink.finish(map.withLevel(map.level(0).withFill(Tile.of("grass"))), List.of(CRATE, COIN));
        });
    }

    private void restart(Runnable whileStopped) {
        world.leave(ann);
        world.stepped.restart(whileStopped);
        ann = world.join("ann");
    }

    private List<MapObject> authored() {
        try (WorldStore store = world.folder.openToRead()) {
            return store.authoredMap("main").objects();
        }
    }

    private List<MapEntry> entries() {
        try (WorldStore store = world.folder.openToRead()) {
            return store.mapEntries("main");
        }
    }
}
