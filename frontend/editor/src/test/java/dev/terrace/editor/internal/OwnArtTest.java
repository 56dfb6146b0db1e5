package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.manage.TerrainSets;
import dev.terrace.editor.internal.manage.TilesetEditor;
import dev.terrace.editor.internal.manage.TilesetFile;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnArtTest {
    private static final List<Direction> CORNERS = List.of(Direction.NE, Direction.SE, Direction.SW, Direction.NW);

    @TempDir
    Path folder;

    @Test
    void aTilesetIsTheWorldsAndItsChangesReachEveryMap() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            ann.editor.tilesets().add(sheet("pond", 4, 16));
            world.settle();
            ann.use(ToolKind.BRUSH, "pond/1,0").click(5, 5).use(ToolKind.SELECT).drag(5, 5, 6, 5);
            ann.editor.clipboard().copyTiles(false);
            ann.editor.createMap(NewMaps.blank("small", new Extent.Unbounded(), new PixelSize(16, 16)));
            world.settle();
            ann.editor.clipboard().paste();
            ann.click(8, 8);
            world.settle();
            assertThat(world.<List<String>>stored(
                            "small",
                            map -> List.copyOf(map.chunk(new ChunkPos(0, 0, 0)).typeNames())))
                    .contains("pond/1,0");

            List<MapDefinition> before = definitions(world);
            TilesetEditor tilesets = ann.editor.tilesets();
            TileCatalog pond = tilesets.tiles("pond");
            TerrainSet water = TerrainSets.withLabels(TerrainSets.named("water"), "pond/1,0", CORNERS, 1);
            tilesets.changeTerrainSets("pond", List.of(), List.of(water));
            ann.use(ToolKind.BRUSH, "pond/1,0");
            tilesets.changeTypes(type ->
                    TileType.of(type.name(), type.picture(), Traits.GROUND.withEdges(Edges.ledge(Direction.S))));
            tilesets.animate(
                    pond.find("pond/1,0"),
                    pond.types().subList(1, 3).stream()
                            .map(type -> TilesetEditor.withDuration(
                                    type.picture().frames().get(0), 100))
                            .toList());
            world.settle();
            assertThat(bob.state.map().news().terrainSets()).contains(water);
            assertThat(EdgeFlags.toEdges(pat.client().map().flags(5, 5, 0))).isEqualTo(Edges.ledge(Direction.S));
            assertThat(definitions(world)).allSatisfy(map -> {
                assertThat(map.tiles().terrainSets()).containsOnlyOnce(water);
                assertThat(map.tiles().find("pond/1,0").picture().frames()).hasSize(2);
            });

            IntStream.range(0, 3).forEach(i -> ann.editor.tools().undo());
            world.settle();
            assertThat(definitions(world)).isEqualTo(before);
            assertThat(bob.editor.tilesets().tiles("pond")).isEqualTo(pond);
            assertThat(bob.notices).isEmpty();
        }
    }

    @Test
    void onlyAnUnusedTilesetIsRemovedAndUndoBringsItBack() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            TilesetEditor tilesets = ann.editor.tilesets();
            tilesets.add(sheet("first", 2, 16));
            tilesets.add(sheet("second", 3, 8));
            world.settle();
            tilesets.changeTerrainSets(
                    "first",
                    List.of(),
                    List.of(TerrainSets.withLabels(TerrainSets.named("mud"), "first/0,0", CORNERS, 1)));
            ann.use(ToolKind.BRUSH, "first/0,0")
                    .click(4, -3)
                    .use(ToolKind.BRUSH, "second/0,0")
                    .click(5, 5);
            world.settle();
            List<Tileset> before = storedTilesets(world);

            tilesets.remove("first");
            world.settle();
            assertThat(ann.notices).last().asString().endsWith("map main still uses those tiles, at 4, -3 on level 0");

            ann.use(ToolKind.BRUSH, "grass").click(4, -3);
            tilesets.remove("first");
            world.settle();
            ann.use(ToolKind.BRUSH, "second/2,2").click(6, 5);
            world.settle();
            assertThat(storedTilesets(world)).extracting(Tileset::name).containsExactly("second");
            assertThat(Tileset.namesIn(
                            world.stored("main", MapSource::definition).tiles()))
                    .containsExactly("second");
            assertThat(tilesets.tiles("first")).isEqualTo(TileCatalog.EMPTY);
            assertThat(pat.client().map().definitions().find("second/2,2")).isNotNull();

            for (int i = 0; i < 3; i++) {
                ann.editor.tools().undo();
                world.settle();
            }
            assertThat(storedTilesets(world)).isEqualTo(before);
            assertThat(world.storedAt(4, -3, 0, FLOORS)).isEqualTo("first/0,0");
        }
    }

    @Test
    void anUndoThatNeedsARemovedTilesetWorksOnceThatIsBack() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            ann.editor.tilesets().add(sheet("first", 2, 16));
            world.settle();
            ann.use(ToolKind.BRUSH, "first/0,0")
                    .click(4, -3)
                    .use(ToolKind.BRUSH, "grass")
                    .click(4, -3);
            world.settle();
            bob.editor.tilesets().remove("first");
            world.settle();

            ann.undo();
            world.settle();
            assertThat(ann.lastNotice()).startsWith("Not undone: ");
            bob.undo();
            world.settle();
            ann.undo();
            world.settle();
            assertThat(world.storedAt(4, -3, 0, FLOORS)).isEqualTo("first/0,0");
        }
    }

    @Test
    void aFirstSessionIsUndoneToItsStartAndRedone() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.editor.tilesets().add(sheet("pond", 2, 16));
            world.settle();
            ann.editor.createMap(() -> NewMaps.blank("small", new Extent.Unbounded()));
            world.settle();
            ann.use(ToolKind.BRUSH, "pond/1,0").click(5, 5);
            world.settle();
            List<MapDefinition> made = definitions(world);

            IntStream.range(0, 3).forEach(i -> ann.editor.tools().undo());
            world.settle();
            assertThat(ann.state.map().news().maps().names())
                    .as("%s", ann.notices)
                    .containsExactly("main");
            assertThat(storedTilesets(world)).isEmpty();

            IntStream.range(0, 3).forEach(i -> ann.editor.tools().redo());
            world.settle();
            assertThat(definitions(world)).as("%s", ann.notices).isEqualTo(made);
        }
    }

    @Test
    void aSheetThatWasCutTooFineIsCutAgain() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.editor.tilesets().add(sheet("pond", 4, 8));
            world.settle();
            List<Tileset> fine = storedTilesets(world);

            ann.editor.tilesets().add(sheet("pond", 2, 16));
            world.settle();
            assertThat(storedTilesets(world).get(0).tiles().types())
                    .extracting(type -> type.picture().frames().get(0).widthPx())
                    .containsExactly(16, 16, 16, 16);

            ann.editor.tools().undo();
            world.settle();
            assertThat(storedTilesets(world).get(0).tiles().types())
                    .containsExactlyInAnyOrderElementsOf(fine.get(0).tiles().types());
        }
    }

    @Test
    void aLargeTilesetIsSentWhenItIsChosen() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            ann.editor.tilesets().add(sheet("vast", 91, 1));
            world.settle();
            assertThat(bob.state.map().news().outline().unsentTilesets()).containsExactly("vast");
            assertThat(bob.state.map().type("vast/90,90")).isNull();

            bob.editor.tilesets().choose("vast");
            world.settle();
            assertThat(bob.editor.tilesets().tiles("vast").types()).hasSize(91 * 91);
        }
    }

    @Test
    void theBuiltInTilesCoverAsManyCellsAtAnyCellSize() {
        TileCatalog builtIn = BuiltInArt.load().tiles();
        for (int sidePx : List.of(8, 48)) {
            NewMaps.Upload upload = NewMaps.blank("new", new Extent.Unbounded(), new PixelSize(sidePx, sidePx))
                    .get();
            MapDefinition map =
                    MapCodec.definitionOf(MessageParser.wholeMap(upload.map().toByteArray()));
            assertThat(map.level(0).grid()).isEqualTo(Grid.of(sidePx, sidePx));
            assertThat(map.tiles().terrainSets()).isEqualTo(builtIn.terrainSets());
            builtIn.types().stream().filter(type -> type.picture() != null).forEach(type -> {
                Picture scaled = map.tiles().find(type.name()).picture();
                assertThat(scaled.fitsGrid() ? sidePx : scaled.frames().get(0).heightPx())
                        .as(type.name())
                        .isEqualTo(Math.round(type.picture().frames().get(0).heightPx() * sidePx / 32.0));
            });
        }
    }

    @Test
    void aMapWithoutTheBuiltInTilesGainsThemAsOneStep() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            Level level = Level.of(0, Grid.of(16, 16), ann.state.level().layers());
            ann.editor.createMap(() -> NewMaps.like("bare", new Extent.Unbounded(), level, TileCatalog.EMPTY));
            world.settle();

            ann.editor.tilesets().addBuiltInTiles();
            world.settle();
            assertThat(world.stored("bare", MapSource::definition)
                            .tiles()
                            .find("grass")
                            .picture()
                            .fitsGrid())
                    .isTrue();

            ann.editor.tools().undo();
            world.settle();
            assertThat(world.stored("bare", MapSource::definition).tiles()).isEqualTo(TileCatalog.EMPTY);
        }
    }

    @Test
    void labelsFollowTheirMaterials() {
        TerrainSet set = TerrainSets.withMaterial(TerrainSets.named("grass"), "sand");
        set = TerrainSets.withLabels(set, "a/0,0", CORNERS, 1);
        set = TerrainSets.withLabels(set, "a/1,0", List.of(TerrainSets.sideAt(set.kind(), 0.2, -0.1)), 2);

        assertThat(TerrainSets.withoutMaterial(set, 1).members())
                .containsExactly(new TerrainSet.Member(Tile.of("a/1,0"), List.of(0, 1, 0, 0, 0, 0, 0, 0), 1));
        assertThat(TerrainSets.withLabels(set, "a/0,0", CORNERS, TerrainSet.NO_MATERIAL)
                        .members())
                .hasSize(1);
        assertThat(TerrainSets.sideAt(TerrainSet.Kind.EDGE, -0.9, 0.5)).isEqualTo(Direction.W);
    }

    @Test
    void slicingCountsAsTiledDoes() {
        Slicing slicing = new Slicing(new PixelSize(32, 32), 1, 1);

        assertThat(List.of(slicing.columnsIn(new PixelSize(265, 199)), slicing.rowsIn(new PixelSize(265, 199))))
                .containsExactly(8, 6);
        assertThatThrownBy(() -> slicing.check(new PixelSize(16, 64))).hasMessageContaining("number of its tiles");
        assertThat(Slicing.likelyTile(new PixelSize(64, 48), new PixelSize(32, 32)))
                .isEqualTo(new PixelSize(16, 16));
    }

    private TilesetFile sheet(String name, int tilesAcross, int tilePx) throws IOException {
        int side = tilesAcross * tilePx;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, new Random(side).ints((long) side * side).toArray(), 0, side);
        Path png = folder.resolve(name + ".png");
        ImageIO.write(image, "png", png.toFile());
        return new TilesetFile(png, name, new Slicing(new PixelSize(tilePx, tilePx), 0, 0), true, Traits.GROUND);
    }

    private static List<MapDefinition> definitions(EditorTestWorld world) {
        return Stream.of("main", "small")
                .map(name -> world.stored(name, MapSource::definition))
                .toList();
    }

    private static List<Tileset> storedTilesets(EditorTestWorld world) {
        try (WorldStore store = world.folder.openToRead()) {
            return store.tilesets();
        }
    }
}
