package dev.terrace.editor.internal;

import static dev.terrace.editor.internal.EditorTestWorld.FLOORS;
import static dev.terrace.editor.internal.EditorTestWorld.THINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.manage.TilesetFile;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.EditorCodec;
import dev.terrace.protocol.internal.message.CheckReport;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManagingTest {
    @TempDir
    Path folder;

    @Test
    void removingALevelSettlesWhoIsOnItAndLeavesNothingBehind() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            ann.editor.structure().addLevel(1);
            world.settle();
            ann.use(ToolKind.RECTANGLE, "plank-floor")
                    .drag(2, 2, 6, 6)
                    .use(ToolKind.WALL)
                    .click(2, 2)
                    .click(6, 2)
                    .editor
                    .tools()
                    .endGesture();
            world.settle();
            world.stepped.change("pat", new ActorChange.Teleport(new CellPos(4, 4, 1)));
            world.settle();
            assertThat(pat.self().z()).isOne();
            assertThat(world.stored("main", MapSource::definition).isLinkedAbove(0))
                    .isTrue();

            ann.editor.structure().removeLevel();
            world.settle();
            assertThat(List.of(pat.self().z(), ann.state.z())).containsOnly(0);
            assertThat(pat.client().map().definitions().level(1)).isNull();
            assertThat(ann.state.level().linksUp()).isFalse();

            ann.editor.structure().addLevel(1);
            world.settle();
            assertThat(EditorDriver.hashesOf(pat.client()))
                    .isEqualTo(world.storedHashes())
                    .allSatisfy((pos, hash) -> assertThat(pos.z()).isZero());
            assertThat(pat.client().map().walls().cells(1)).isEmpty();
            assertThat(world.stored("main", MapSource::objects)).isEmpty();

            ann.editor.levels().goToLevel(0);
            ann.editor.structure().removeLevel();
            world.settle();
            assertThat(ann.notices).containsExactly("Not changed: players start on level 0; move the start first");
        }
    }

    @Test
    void aRemovedLayersTilesDoNotComeBackAndLayersAreReordered() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            Map<ChunkPos, ContentHash> before = world.storedHashes();
            ann.state.setLayerId(THINGS);
            ann.use(ToolKind.LINE, "crate").drag(-5, 3, 5, 3).editor.structure().removeLayer();
            world.settle();
            ann.editor.structure().addLayer("rugs");
            ann.editor.structure().moveLayer(1);
            world.settle();

            assertThat(EditorDriver.hashesOf(ann.player.client()))
                    .isEqualTo(world.storedHashes())
                    .isEqualTo(before);
            assertThat(world.stored("main", MapSource::definition).level(0).layers())
                    .extracting(Layer::name)
                    .containsExactly("floors", "details", "rugs");
        }
    }

    @Test
    void mapsAreCreatedRenamedAndDeletedUnderEveryonesFeet() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            EditorDriver bob = world.join("bob");
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            ann.editor.createMap(NewMaps.island("isle", 1, new Size(64, 48), new Size(14, 10)));
            world.settle();
            assertThat(ann.state.map().name()).isEqualTo("isle");
            world.stepped.edit(new Edit.PutObject(MapObject.inCell(
                    900, new CellPos(9, 9, 0), FLOORS, null, new Role.Portal("isle", CellPos.ORIGIN))));

            bob.editor.requests().rename("isle", "l'île");
            bob.editor.requests().rename("main", "home");
            bob.editor.requests().rename("home", "l'île");
            world.settle();
            assertThat(bob.state.map().news().maps().names()).containsExactlyInAnyOrder("home", "l'île");
            assertThat(List.of(ann.state.map().name(), pat.client().map().name()))
                    .containsExactly("l'île", "home");
            assertThat(world.stored("home", MapSource::objects).get(0).role())
                    .isEqualTo(new Role.Portal("l'île", CellPos.ORIGIN));

            bob.editor.requests().delete("l'île");
            bob.editor.requests().delete("home");
            bob.editor.requests().check();
            world.settle();
            assertThat(ann.state.map().news().maps().names()).containsExactly("home");
            assertThat(bob.notices).hasSize(2).last().asString().contains("new players start on home");
            assertThat(bob.editor.requests().findings().faults())
                    .extracting(CheckReport.Fault::at)
                    .containsExactly(new CellPos(9, 9, 0));
        }
    }

    @Test
    void aMapThatIsImportedElsewhereJoinsTheList() throws Exception {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            MapDefinition cave =
                    MapDefinition.of("cave", List.of(OutdoorLevels.level(0)), TileCatalog.EMPTY, CellPos.ORIGIN);
            CompletableFuture<Void> imported =
                    CompletableFuture.runAsync(() -> world.folder.putMap(sink -> sink.finish(cave, List.of())));
            while (!imported.isDone()) {
                world.tick();
            }
            imported.get();
            world.settle();

            assertThat(ann.state.map().news().maps().names()).containsExactly("main", "cave");

            ann.editor.requests().enterImported("cave");
            world.settle();
            assertThat(ann.state.map().name()).isEqualTo("cave");
            ann.undo();
            world.settle();
            assertThat(ann.state.map().news().maps().names()).containsExactly("main");
        }
    }

    @Test
    void aBuilderCanWorkOnAMapWithNowhereToStand() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.editor.createMap(() -> NewMaps.like(
                    "void",
                    new Extent.Bounded(new CellBox(0, 0, 7, 7)),
                    ann.state.level(),
                    BuiltInArt.load().tiles()));
            world.settle();
            ann.use(ToolKind.FILL, "sand").click(3, 3);
            world.settle();

            assertThat(world.<TileStack>stored(
                            "void", map -> map.chunk(new ChunkPos(0, 0, 0)).get(FLOORS, 0)))
                    .isEqualTo(TileStack.of("sand"));
        }
    }

    @Test
    void aMapMadeWithAnothersTilesHasTheirProperties() {
        Map<String, Map<String, Property>> properties = Map.of("sand", Map.of("slow", new Property.Flag(true)));
        try (EditorTestWorld world =
                new EditorTestWorld(folder, map -> map.withTileProperties(properties), Game.NONE)) {
            EditorDriver ann = world.join("ann");
            ann.editor.createMap(() -> NewMaps.like(
                    "dunes",
                    new Extent.Unbounded(),
                    ann.state.level(),
                    BuiltInArt.load().tiles()));
            world.settle();

            assertThat(world.stored("dunes", MapSource::definition).tileProperties())
                    .isEqualTo(properties);
        }
    }

    @Test
    void cleanKeepsAnEmptyChunkThatHidesGeneratedLand() {
        ChunkPos land = new ChunkPos(1, 0, 0);
        Game game = new Game() {
            @Override
            public void start(GameWorld world) {}

            @Override
            public ChunkGenerator generatorFor(Generation generation) {
                return pos -> pos.equals(land)
                        ? Chunk.EMPTY.with(List.of(new CellChange(FLOORS, 0, TileStack.of("sand"))))
                        : Chunk.EMPTY;
            }
        };
        try (EditorTestWorld world =
                new EditorTestWorld(folder, map -> map.withGeneration(new Generation("dot", 1, 0)), game)) {
            EditorDriver ann = world.join("ann").use(ToolKind.BRUSH, "sand").click(32, 32);
            world.settle();
            ann.use(ToolKind.ERASER).click(32, 32).click(32, 0);
            world.settle();
            assertThat(ann.state.map().news().storedChunks())
                    .containsEntry(new ChunkPos(1, 1, 0), false)
                    .hasSize(6);

            ann.editor.requests().clean();
            world.settle();
            assertThat(ann.state.map().news().storedChunks())
                    .containsEntry(land, false)
                    .hasSize(5);
            assertThat(ann.notices).containsExactly("Empty chunks removed: 1.");
        }
    }

    @Test
    void aTilesetFollowsItsFileAcrossSessionsAndKeepsItsTraits() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            Path png = folder.resolve("cave.png");
            writeNoise(png, 1);
            ann.editor
                    .tilesets()
                    .add(new TilesetFile(png, "cave", new Slicing(new PixelSize(32, 32), 0, 0), true, Traits.GROUND));
            world.settle();
            ann.use(ToolKind.BRUSH, "cave/7,1").click(5, 5);
            world.settle();
            ann.editor.tilesets().changeTypes(type -> TileType.of(type.name(), type.picture(), Traits.WALL));
            writeNoise(png, 2);
            IntStream.range(0, 25).forEach(i -> world.tick());
            world.settle();

            assertThat(Files.size(png)).isGreaterThan(Protocol.UPLOAD_PART_BYTES);
            assertThat(CellFlags.isPassable(pat.client().map().flags(5, 5, 0))).isFalse();
            assertThat(pat.client()
                            .map()
                            .images()
                            .get(pat.client()
                                    .map()
                                    .definitions()
                                    .find("cave/7,1")
                                    .images()
                                    .get(0)))
                    .isEqualTo(Files.readAllBytes(png));

            world.leave(ann);
            writeNoise(png, 3);
            ann = world.join("ann");
            IntStream.range(0, 25).forEach(i -> world.tick());
            world.settle();
            assertThat(pat.client().map().definitions().find("cave/7,1").images())
                    .containsExactly(ContentHash.of(Files.readAllBytes(png)));

            Files.writeString(png, "half a file");
            IntStream.range(0, 25).forEach(i -> world.tick());
            assertThat(ann.notices).last().asString().contains("cave.png", "not a whole PNG");
        }
    }

    @Test
    void aPlayerIsRefusedEveryRequestAndToldNothingOfBuilding() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            world.join("ann").editor.requests().check();
            SteppedPlayer pat = world.stepped.join(ClientOptions.of("pat"));
            EditorRequests building = pat.client().building();
            List<String> answers = new ArrayList<>();
            building.pointAt(CellPos.ORIGIN);
            List<EditorCommand> commands = List.of(
                    new EditorCommand.GoTo("main", null),
                    new EditorCommand.UploadPart(0, ByteString.EMPTY),
                    new EditorCommand.StoreImage(),
                    new EditorCommand.CreateMap(UUID.randomUUID()),
                    new EditorCommand.ChangeTileset("cave"),
                    new EditorCommand.SendTileset("cave"),
                    new EditorCommand.RenameMap("main", "mine"),
                    new EditorCommand.DeleteMap("main", UUID.randomUUID(), null),
                    new EditorCommand.RestoreMap("main", UUID.randomUUID(), UUID.randomUUID(), null),
                    new EditorCommand.ReviveMap("old", UUID.randomUUID()),
                    new EditorCommand.TakeSnapshot("mine", null),
                    new EditorCommand.ListSnapshots("main"),
                    new EditorCommand.ViewSnapshot(UUID.randomUUID()),
                    new EditorCommand.SurveyLevel(0),
                    new EditorCommand.Clean(),
                    new EditorCommand.Check(),
                    new EditorCommand.ReserveObjectIds(1),
                    new EditorCommand.ListPresets(),
                    new EditorCommand.PutPreset(new Preset.Choices("rarity", List.of("rare"))));
            assertThat(commands)
                    .as("one of each kind")
                    .hasSameSizeAs(EditorCommand.class.getPermittedSubclasses())
                    .extracting(command ->
                            EditorCodec.encode(new UUID(0, 0), command).getRequestCase())
                    .doesNotHaveDuplicates()
                    .hasSameSizeAs(EnumSet.complementOf(EnumSet.of(Wire.Build.RequestCase.REQUEST_NOT_SET)));
            commands.forEach(command -> building.request(command, answers::add));
            building.edit(new Edit.RemoveLayer(0, FLOORS), answers::add);
            world.stepped.tickUntil(() -> !building.hasRequests());
            world.settle();

            assertThat(answers).hasSize(commands.size() + 1).containsOnly("only a builder may edit");
            BulkStream stream = new BulkStream();
            pat.received()
                    .forEach(bytes -> stream.read(
                            MessageParser.fromServer(bytes.toByteArray()).getBulk(),
                            bulk -> assertThat(bulk.hasBuildNews()).isFalse()));
            assertThat(pat.client().map().definitions().types())
                    .extracting(TileType::name)
                    .containsExactly("grass");
        }
    }

    @Test
    void badUploadsAreRefusedAndChangeNothing() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorRequests building = world.join("ann").player.client().building();
            List<String> answers = new ArrayList<>();
            Wire.WholeMap map = MessageParser.wholeMap(
                    NewMaps.blank("new", new Extent.Unbounded()).map().toByteArray());
            building.upload(ByteString.copyFromUtf8("GIF89a"), new EditorCommand.StoreImage(), answers::add);
            building.request(new EditorCommand.UploadPart(5, ByteString.EMPTY), answers::add);
            Stream.of(
                            map.toBuilder().clearTypes(),
                            map.toBuilder().clearLevels(),
                            map.toBuilder().setName("main"),
                            map.toBuilder().setName("a\nb"))
                    .forEach(bad -> building.upload(
                            bad.build().toByteString(), new EditorCommand.CreateMap(UUID.randomUUID()), answers::add));
            building.edit(
                    new Edit.PutTileTypes(
                            List.of(TileType.of("x", Picture.still(new ContentHash(1, 2), 0, 0, 1, 1), Traits.NONE))),
                    answers::add);
            world.settle();

            assertThat(answers)
                    .zipSatisfy(
                            List.of(
                                    "not uploaded",
                                    "not a PNG",
                                    "offset",
                                    "no tile type",
                                    "no level 0",
                                    "already has",
                                    "control character"),
                            (answer, part) -> assertThat(answer).contains(part));
            assertThat(world.stepped.server().maps().all()).hasSize(1);
        }
    }

    private static void writeNoise(Path png, int version) throws IOException {
        BufferedImage image = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 256, 256, new Random(version).ints(256 * 256).toArray(), 0, 256);
        ImageIO.write(image, "png", png.toFile());
        Files.setLastModifiedTime(png, FileTime.fromMillis(version * 10_000L));
    }
}
