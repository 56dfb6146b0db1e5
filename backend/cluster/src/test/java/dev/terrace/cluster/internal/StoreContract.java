package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.store.internal.StoreLimits;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sql.TableRows;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every store must do. */
abstract class StoreContract {
    static final byte[] IMAGE = {1, 2, 3};
    static final ChunkPos CHUNK = new ChunkPos(0, 0, -1);
    private static final int[] BORDERS = {-33, -32, -1, 0, 31, 32};

    @TempDir
    Path temp;

    WorldFolder folder;
    WorldHome home;

    /** Where the folder's world is to live. */
    abstract WorldHome settle();

    /** For writing at least this map. */
    abstract WorldStore open(String map);

    abstract void sql(String statement) throws SQLException;

    /** How the database would run a query, in its own words. */
    abstract String planOf(String query) throws SQLException;

    @BeforeEach
    void createWorld() {
        folder = new WorldFolder(temp.resolve("world"));
        folder.putMap(map("main", "grass")::copyTo);
        home = settle();
    }

    @AfterEach
    void closeWorld() {
        if (home != null) {
            home.close();
        }
    }

    static MemoryMap map(String name, String type) {
        MemoryMap map = new MemoryMap();
        Picture picture = Picture.still(map.putAsset(IMAGE), 0, 0, 16, 8);
        for (int x : BORDERS) {
            for (int y : BORDERS) {
                map.set(List.of(new Edit.Cell(new CellPos(x, y, -1), 0, TileStack.of(type + x + "," + y))));
            }
        }
        Layer layer = Layer.of(0, "ground'); DROP TABLE maps; --")
                .withStyle(new Layer.Style(0.5f, -2, 0x80FF0000, new PixelSize(8, 8))
                        .withParallax(new Parallax(0.5f, 0, 3, 4))
                        .withBlend(Layer.Blend.ADD))
                .withImages(List.of(new LayerImage(type, -1, 2, 30, 40, true, false)));
        Level level = Level.of(
                        -1, Grid.of(16, 8).withLayout(new Layout.Hexagonal(Layout.Axis.X, true, 4)), List.of(layer))
                .withExtent(new Extent.Bounded(new CellBox(-40, -40, 40, 40)));
        Map<String, Property> properties = Map.of(
                "loot", new Property.Group("Loot", Map.of("all", new Property.Items(List.of(new Property.Real(0.1))))));
        TerrainSet walls = new TerrainSet(
                "walls",
                TerrainSet.Kind.EDGE,
                List.of(new TerrainSet.Material("stone", 0xFF808080, 0.5)),
                List.of(new TerrainSet.Member(Tile.of(type), List.of(1, 0, 0, 0, 1, 0, 0, 0), 2)));
        Placement place = Placement.ofCell(CellPos.ORIGIN, 0);
        map.finish(
                MapDefinition.of(
                                name,
                                List.of(level, Level.of(0, Grid.of(16, 8), List.of())),
                                new TileCatalog(
                                        List.of(TileType.of(type, picture, Traits.WALL.withLight(3))), List.of(walls)),
                                CellPos.ORIGIN)
                        .withCeiling(0),
                List.of(
                        new MapObject(
                                4, "gate", "door", place, Tile.of(type), true, new Role.Door(false, null), properties),
                        MapObject.inCell(9, CellPos.ORIGIN, 0, null, new Role.Spawn())));
        return map;
    }

    @Test
    void anyCustomDataComesBackTheSame() {
        try (WorldStore store = open("main")) {
            for (int seed = 0; seed < 10; seed++) {
                Map<String, Property> data =
                        seed == 0 ? RandomProperties.extremes() : new RandomProperties(seed).members(200, 3);
                ActorState player =
                        ActorState.newcomer("a", "main", CellPos.ORIGIN).withProfile(Profile.DEFAULT.withData(data));
                MapObject object = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery())
                        .withProperties(data);

                store.commit(1, List.of(new Write.Player(player), new Write.Thing("main", 1, object)));

                assertThat(store.player("a")).as("seed %d", seed).isEqualTo(player);
                assertThat(store.map("main").objects()).as("seed %d", seed).contains(object);
            }
        }
    }

    @Test
    void anErrorInACommitLeavesNothingOfItAndNoOpenTransaction() {
        List<Write> fatal = new AbstractList<>() {
            @Override
            public Write get(int index) {
                throw new OutOfMemoryError("no room for the rows");
            }

            @Override
            public int size() {
                return 1;
            }
        };
        try (WorldStore store = open("main")) {
            assertThatThrownBy(() -> store.commit(5, fatal)).isInstanceOf(OutOfMemoryError.class);
            // A folder's store tries again, and a cluster's must know that it is to be replaced.
            if (store instanceof PostgresStore shared) {
                assertThat(shared.hasFailed()).isTrue();
            } else {
                store.commit(6, List.of());
                assertThat(store.clockTicks()).isEqualTo(6);
            }
        }
    }

    @Test
    void aMapComesBackWholeAfterReopening() {
        MemoryMap written = map("main", "grass");
        try (WorldStore store = home.openToRead()) {
            MapSource read = store.map("main");
            assertThat(read.definition()).isEqualTo(written.definition());
            assertThat(read.objects()).isEqualTo(written.objects());
            assertThat(read.chunkPositions(-1)).hasSize(16).isEqualTo(written.chunkPositions(-1));
            read.chunkPositions(-1).forEach(pos -> assertThat(read.chunk(pos)).isEqualTo(written.chunk(pos)));
            assertThat(read.asset(ContentHash.of(IMAGE))).isEqualTo(IMAGE);
            assertThat(store.verify()).isEmpty();
        }
    }

    @Test
    void oneThatIsOpenToReadWritesNothing() {
        List<Write> writes = List.of(new Write.Player(ActorState.newcomer("a", "main", CellPos.ORIGIN)));
        try (WorldStore store = home.openToRead()) {
            assertThatThrownBy(() -> store.commit(1, writes)).hasMessageContaining("only to be read");
            assertThatThrownBy(() -> store.putAsset(new byte[] {4})).hasMessageContaining("only to be read");
        }
    }

    @Test
    void replacingAMapKeepsItsPlaceTheOtherMapsAndThePlayers() {
        ActorState player = new ActorState(
                "a",
                "main",
                CellPos.ORIGIN,
                true,
                Map.of("boots", ActorState.FOREVER),
                Set.of(new ActorState.Admission("main", 2)),
                Set.of(Status.LANTERN),
                new CellPos(-1, 2, 0));
        try (WorldStore store = open("main")) {
            store.commit(77, List.of(new Write.Player(player)));
        }
        home.putMap(map("cave", "rock")::copyTo);
        home.putMap(map("main", "sand")::copyTo);

        try (WorldStore store = home.openToRead()) {
            ChunkPos pos = new ChunkPos(0, 0, -1);
            assertThat(store.mapNames()).containsExactly("main", "cave");
            assertThat(store.map("main").chunk(pos).get(0, 0)).isEqualTo(TileStack.of("sand0,0"));
            assertThat(store.map("cave").chunk(pos).get(0, 0)).isEqualTo(TileStack.of("rock0,0"));
            assertThat(store.player("a")).isEqualTo(player);
            assertThat(store.clockTicks()).isEqualTo(77);
        }
    }

    @Test
    void aGamesMapsArriveTogetherShareTheirTilesetAndLeaveWithTheirFiles() {
        TileCatalog tiles = new TileCatalog(List.of(TileType.of("land/0,0", null, Traits.GROUND)));
        Tileset land = new Tileset("land", tiles, Map.of("land/0,0", Map.of("price", new Property.Whole(3))));
        Function<List<String>, ImportOutcome> importing = names -> home.putGame(
                new ImportRequest(List.of("game"), false),
                game -> names.forEach(name -> {
                    MapSink sink = game.addMap(new WorldSink.MapFile(name + ".tmx", ""));
                    sink.putTileset(land);
                    sink.finish(land.addTo(map(name, "rock").definition()), List.of());
                }));

        assertThat(importing.apply(List.of("cave", "mine")).added()).containsExactly("cave", "mine");
        ImportOutcome again = importing.apply(List.of("cave", "pit"));

        assertThat(again.unchanged()).containsExactly("cave");
        assertThat(again.removed()).extracting(MapSnapshot::map).containsExactly("mine");
        try (WorldStore store = home.openToRead()) {
            assertThat(store.mapNames()).containsExactly("main", "cave", "pit");
            assertThat(store.tilesets()).containsExactly(land);
            assertThat(store.map("pit").definition())
                    .isEqualTo(land.addTo(map("pit", "rock").definition()));
            assertThat(store.verify()).isEmpty();
        }
    }

    @Test
    void aFailedCommitWritesNothing() {
        Write player = new Write.Player(ActorState.newcomer("a", "main", CellPos.ORIGIN));
        PackedChunk empty = PackedChunk.of(Chunk.EMPTY);
        ChunkPos pos = new ChunkPos(0, 0, -1);
        UUID edit = new UUID(1, 2);
        try (WorldStore store = open("main")) {
            assertThatThrownBy(() -> store.commit(5, List.of(player, new Write.Tiles("nowhere", pos, empty))))
                    .isInstanceOf(TerraceException.class);
            assertThat(store.player("a")).isNull();
        }
        try (WorldStore store = open("main")) {
            assertThat(store.clockTicks()).isZero();
            store.commit(6, List.of(player, new Write.Tiles("main", pos, empty), new Write.EditDone(edit)));
            assertThat(store.map("main").chunkPositions(-1)).hasSize(15);
            assertThat(store.emptyChunks("main")).containsExactly(pos);
            assertThat(store.recentEdits()).containsExactly(edit);
        }
    }

    @Test
    void theLaterOfTwoWritesStands() {
        PackedChunk sand = PackedChunk.of(map("main", "sand").chunk(CHUNK));
        MapObject lamp = MapObject.inCell(4, CellPos.ORIGIN, 0, null, new Role.Light(2));
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    List.of(
                            new Write.Memory("a", "main", CHUNK, PackedMemory.EMPTY),
                            new Write.Player(ActorState.newcomer("a", "main", CellPos.ORIGIN))));
            ActorState moved = ActorState.newcomer("a", "main", new CellPos(1, 2, 0))
                    .withProfile(Profile.DEFAULT.withData(Map.of("note", new Property.Text("\0'\"é😀"))));
            store.commit(
                    2,
                    List.of(
                            new Write.Memory("a", "main", CHUNK, PackedMemory.of(sand)),
                            new Write.Tiles("main", CHUNK, sand),
                            new Write.Player(moved),
                            new Write.Thing("main", 4, lamp),
                            new Write.Thing("main", 9, null)));

            assertThat(store.memory("a", "main", CHUNK).merged().hash()).isEqualTo(sand.hash());
            assertThat(store.memory("b", "main", CHUNK)).isNull();
            assertThat(store.chunk("main", CHUNK).hash()).isEqualTo(sand.hash());
            assertThat(store.player("a")).isEqualTo(moved);
            assertThat(store.map("main").objects()).containsExactly(lamp);
        }
    }

    @Test
    void anObjectThatPlayRemovedIsKeptAsAuthoredAlsoByASnapshot() {
        UUID key = UUID.randomUUID();
        try (WorldStore store = open("main")) {
            List<MapObject> authored = store.map("main").objects();
            MapObject taken = authored.get(0);
            MapObject loot = taken.withId(77);
            store.commit(
                    1,
                    List.of(
                            new Write.Entry("main", MapEntry.of(taken)),
                            new Write.Thing("main", taken.id(), null),
                            new Write.Thing("main", loot.id(), loot),
                            new Write.Snapshot("main", new MapSnapshot.Label(key, MapSnapshot.Kind.UNDO, "played"))));
            store.commit(2, List.of(new Write.Restore("twin", store.snapshotContent(key, null), null)));

            for (String name : List.of("main", "twin")) {
                assertThat(store.map(name).objects()).doesNotContain(taken);
                assertThat(store.authoredMap(name).objects()).containsAll(authored);
                assertThat(store.madeByGames(name, store.map(name).objects())).containsExactly(loot.id());
            }
        }
    }

    @Test
    void aMapAndALayerComeBackFromASnapshotWithinTheirServersCommits() {
        UUID key = UUID.randomUUID();
        MapPart layer = new MapPart(-1, 0);
        Function<ChunkPos, Chunk> none = pos -> Chunk.EMPTY;
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    List.of(
                            new Write.Snapshot("main", new MapSnapshot.Label(key, MapSnapshot.Kind.UNDO, "before")),
                            new Write.Purge("main", -1, 0)));
            assertThat(store.isUnchanged("main", layer, null, none)).isTrue();
            assertThat(store.isUnchanged("main", layer, key, none)).isFalse();

            SnapshotContent level = store.snapshotContent(key, -1);
            store.commit(
                    2,
                    List.of(new Write.Refill("main", layer, level, level.map().chunks(), Map.of())));
            assertThat(store.isUnchanged("main", null, key, none)).isTrue();

            store.commit(3, List.of(new Write.Thing("main", 4, null), new Write.Purge("main", -1, null)));
            SnapshotContent whole = store.snapshotContent(key, null);
            store.commit(
                    4,
                    List.of(new Write.Restore(
                            "main",
                            whole,
                            new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "replaced"))));
            store.commit(5, List.of(new Write.Restore("twin", whole, null)));

            for (String name : List.of("main", "twin")) {
                assertThat(store.map(name).objects())
                        .isEqualTo(map("main", "grass").objects());
                assertThat(store.map(name).chunk(CHUNK))
                        .isEqualTo(map("main", "grass").chunk(CHUNK));
            }
            assertThat(store.verify()).isEmpty();
        }
    }

    @Test
    void aDeletedSnapshotTakesOnlyItsOwnPartsAndItsIdIsNeverUsedAgain() throws SQLException {
        home.putMap(map("main", "rock")::copyTo);
        UUID key = UUID.randomUUID();
        List<Write> naming =
                List.of(new Write.Snapshot("main", new MapSnapshot.Label(key, MapSnapshot.Kind.NAMED, "kept")));
        try (WorldStore store = open("main")) {
            store.commit(1, naming);
            store.commit(2, naming);
            assertThatThrownBy(() -> home.deleteSnapshots(new TreeSet<>(Set.of(1L, 9L))))
                    .hasMessageContaining("it has no snapshot 9");
            assertThat(store.snapshots()).hasSize(3);

            home.deleteSnapshots(Set.of(1L, 3L));
            store.commit(3, naming);

            assertThat(store.snapshots()).extracting(MapSnapshot::id).containsExactly(4L, 2L);
            assertThat(store.snapshotContent(key, null)
                            .map()
                            .chunks()
                            .get(CHUNK)
                            .unpack())
                    .isEqualTo(map("main", "rock").chunk(CHUNK));
            sql("UPDATE snapshots SET reason = 'damaged' WHERE id = 4");
            home.deleteSnapshots(Set.of(2L, 4L));
            // This would show as damage if any body were left.
            sql("UPDATE snapshot_bodies SET checksum = checksum + 1");
            assertThat(store.verify()).isEmpty();
            home.copyTo(temp.resolve("copy"));
        }

        assertThat(new WorldFolder(temp.resolve("copy"))
                        .putMap(ImportRequest.UNCONDITIONAL, map("main", "sand")::copyTo)
                        .id())
                .isEqualTo(5);
    }

    @Test
    void dailySnapshotsAreTakenOnceAndPushOutOnlyTheirOwnKind() {
        List<MapSnapshot.Label> labels = Stream.concat(
                        Stream.of(MapSnapshot.Kind.NAMED, MapSnapshot.Kind.UNDO),
                        Collections.nCopies(StoreLimits.DAILY_SNAPSHOTS_PER_MAP + 1, MapSnapshot.Kind.DAILY).stream())
                .map(kind -> new MapSnapshot.Label(UUID.randomUUID(), kind, "kept"))
                .toList();
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    labels.stream()
                            .<Write>map(label -> new Write.Snapshot("main", label))
                            .toList());
            store.commit(2, List.of(new Write.Snapshot("main", labels.get(3))));

            assertThat(store.snapshots())
                    .extracting(MapSnapshot::key)
                    .containsExactlyInAnyOrderElementsOf(labels.stream()
                            .filter(label -> !label.equals(labels.get(2)))
                            .map(MapSnapshot.Label::key)
                            .toList());
        }
    }

    @Test
    void mapsAreAddedRenamedPurgedAndDeleted() {
        MemoryMap cave = map("cave", "rock");
        ActorState lookalike = ActorState.newcomer("cave", "main", CellPos.ORIGIN);
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    List.of(
                            new Write.NewMap(
                                    cave.definition(),
                                    Map.of(CHUNK, PackedChunk.of(cave.chunk(CHUNK))),
                                    cave.objects()),
                            new Write.Player(ActorState.newcomer("a", "cave", CellPos.ORIGIN)),
                            new Write.Player(lookalike)));
            store.commit(2, List.of(new Write.RenameMap("cave", "the \"pit\"")));
            assertThat(store.mapNames()).containsExactly("main", "the \"pit\"");
            assertThat(store.map("the \"pit\"").definition().name()).isEqualTo("the \"pit\"");
            assertThat(store.map("the \"pit\"").chunk(CHUNK)).isEqualTo(cave.chunk(CHUNK));
            assertThat(store.player("a").map()).isEqualTo("the \"pit\"");
            assertThat(store.player("cave")).isEqualTo(lookalike);

            store.commit(
                    3,
                    List.of(
                            new Write.DeleteMap(
                                    "the \"pit\"",
                                    new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "deleted")),
                            new Write.Purge("main", -1, 0)));
            assertThat(store.mapNames()).containsExactly("main");
            assertThat(store.emptyChunks("main")).hasSize(16);
            store.commit(4, List.of(new Write.Clean("main", List.of(CHUNK))));
            assertThat(store.emptyChunks("main")).hasSize(15);
            store.commit(5, List.of(new Write.Purge("main", -1, null)));
            assertThat(store.emptyChunks("main")).isEmpty();
        }
    }

    @Test
    void accountsAndBansGoByTheirKeysAndMoveTheRevision() {
        try (WorldStore store = home.openToRead()) {
            Accounts accounts = store.accounts();
            long revision = accounts.revision();
            accounts.put(new Accounts.Account("Zoë", "old", "PLAYER"));
            accounts.put(new Accounts.Account("ZOË", "new", "ADMIN"));
            accounts.put(new Accounts.Account("ada'; --", "x", "PLAYER"));
            accounts.ban(new Accounts.Ban("Eve", "first"));
            accounts.ban(new Accounts.Ban("EVE", "second"));

            assertThat(accounts.all()).extracting(Accounts.Account::name).containsExactly("ada'; --", "ZOË");
            assertThat(accounts.find("zoë").passwordHash()).isEqualTo("new");
            assertThat(accounts.bans()).containsExactly(new Accounts.Ban("eve", "second"));
            assertThat(accounts.revision()).isGreaterThan(revision);
            assertThat(List.of(
                            accounts.remove("zoë"),
                            accounts.remove("zoë"),
                            accounts.pardon("eve"),
                            accounts.pardon("eve")))
                    .containsExactly(true, false, true, false);
        }
    }

    @Test
    void ofManyWhoClaimANameAtOnceAllLearnOfTheSameWinner() throws Exception {
        ExecutorService nodes = Executors.newCachedThreadPool();
        try (WorldStore first = home.openToRead();
                WorldStore second = home.openToRead()) {
            for (int round = 0; round < 10; round++) {
                String name = "ann" + round;
                List<Future<NameClaim>> claims = nodes.invokeAll(List.of(
                        () -> first.accounts().claimForGuest(name, "01"),
                        () -> second.accounts().claimForGuest(name.toUpperCase(Locale.ROOT), "02")));

                assertThat(claims.get(0).get())
                        .isEqualTo(claims.get(1).get())
                        .isEqualTo(first.accounts().claimOf(name));
            }
        } finally {
            nodes.shutdown();
        }
    }

    @Test
    void aFailedImportLeavesNothing() {
        assertThatThrownBy(() -> home.putMap(sink -> {
                    sink.putAsset(new byte[] {9});
                    sink.putChunk(CHUNK, Chunk.EMPTY);
                    throw new TerraceException("broken source");
                }))
                .hasMessage("broken source");

        try (WorldStore store = home.openToRead()) {
            assertThat(store.map("main").chunkPositions(-1)).hasSize(16);
            assertThatThrownBy(() -> store.asset(ContentHash.of(new byte[] {9})))
                    .isInstanceOf(TerraceException.class);
        }
    }

    @Test
    void damageIsNamedWithItsPlace() throws SQLException {
        sql("UPDATE chunks SET body = substr(body, 1, 20) WHERE x = -2 AND y = 1");

        try (WorldStore store = home.openToRead()) {
            assertThat(store.verify()).singleElement().asString().contains("chunk -2 1 -1 of map main is damaged");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UPDATE players SET player = replace(player, '100', '101')       | player ada
            UPDATE players SET name = 'adc'                                 | player adc
            UPDATE accounts SET role = 'ADMIN'                              | account ada
            UPDATE bans SET subject = 'evd'                                 | the ban of evd
            UPDATE objects SET object = replace(object, 'gate', 'gatd')     | object 4 of map main
            UPDATE authored SET object = replace(object, '0.1', '0.3')      | authored object 4 of map main
            UPDATE maps SET definition = replace(definition, '0.5', '0.4')  | map number 2
            UPDATE maps SET rank = 3                                        | map number 2
            UPDATE origins SET origin = replace(origin, 'false', 'true')    | the origin of map main
            UPDATE chunks SET x = 6 WHERE x = -2 AND y = 1                  | chunk 6 1 -1 of map main
            UPDATE memories SET player = 'adc'                              | memory adc 0 0 -1 of map main
            UPDATE memories SET body = substr(body, 1, 5)                   | memory ada 0 0 -1 of map main
            UPDATE chunks SET body = substr(body, 1, 5) WHERE x = 9         | chunk 9 9 -1 of map main
            UPDATE edits SET id = replace(id, '1', '3')                     | the id of an edit
            UPDATE clock SET ticks = ticks + 1024                           | the clock
            UPDATE snapshots SET time_ms = 1                                | snapshot 1
            UPDATE snapshot_chunks SET x = 6 WHERE x = -2 AND y = 1         | chunk 6 1 -1 of snapshot 1
            UPDATE snapshot_bodies SET body = substr(body, 1, 20)           | snapshot 1
            """)
    void aChangeThatStillParsesIsFoundInEveryKindOfRecord(String damage, String place) throws SQLException {
        home.putMap(map("main", "sand")::copyTo);
        try (WorldStore store = open("main")) {
            store.accounts().put(new Accounts.Account("ada", "hash", "PLAYER"));
            store.accounts().ban(new Accounts.Ban("eve", ""));
            store.commit(
                    1,
                    List.of(
                            new Write.Player(ActorState.newcomer("ada", "main", CellPos.ORIGIN)
                                    .withProfile(Profile.DEFAULT.withData(Map.of("gold", new Property.Whole(100))))),
                            new Write.Memory("ada", "main", CHUNK, PackedMemory.EMPTY),
                            new Write.Tiles("main", new ChunkPos(9, 9, -1), PackedChunk.EMPTY),
                            new Write.EditDone(new UUID(1, 2))));
            assertThat(store.verify()).isEmpty();
        }

        sql(damage);

        try (WorldStore store = home.openToRead()) {
            assertThat(store.verify()).anySatisfy(fault -> assertThat(fault).contains(place + " is damaged"));
        }
    }

    @Test
    void aDamagedRecordIsNeverUsedAndStaysKnownAsSuchInACopy() throws SQLException {
        try (WorldStore store = home.openToRead()) {
            store.accounts().put(new Accounts.Account("ada", "hash", "PLAYER"));
        }
        sql("UPDATE accounts SET role = 'ADMIN'");

        home.copyTo(temp.resolve("copy"));

        for (WorldHome world : List.of(home, new WorldFolder(temp.resolve("copy")))) {
            try (WorldStore store = world.openToRead()) {
                assertThatThrownBy(() -> store.accounts().find("ada")).hasMessageContaining("account ada is damaged");
            }
        }
    }

    @Test
    void aMemoryKeepsItsMaskAlsoInASnapshotAndIsForgottenIfThatIsDamaged() throws SQLException {
        Chunk sand = map("main", "sand").chunk(CHUNK);
        Chunk older = Chunk.EMPTY.with(List.of(new CellChange(0, 1000, TileStack.of("rock"))));
        CellMask mask = CellMask.ofRows(row -> row < 4 ? 0x80000001 : 0);
        Chunk remembered = new MaskedChunk(sand, mask, older).toChunk();
        try (WorldStore store = open("main")) {
            PackedMemory ada = new PackedMemory(PackedChunk.of(sand), mask, PackedChunk.of(older));
            PackedMemory bob = new PackedMemory(PackedChunk.of(sand), mask, PackedChunk.EMPTY);
            store.commit(
                    1,
                    List.of(
                            new Write.Memory("ada", "main", CHUNK, ada),
                            new Write.Memory("cyd", "main", CHUNK, PackedMemory.EMPTY),
                            new Write.Memory("bob", "main", CHUNK, bob)));

            assertThat(store.memory("ada", "main", CHUNK).unpack()).isEqualTo(remembered);
            assertThat(store.memory("bob", "main", CHUNK).unpack()).isEqualTo(bob.unpack());
        }
        sql("UPDATE memories SET mask = NULL WHERE player = 'bob'");
        try (WorldStore store = home.openToRead()) {
            assertThat(store.memory("bob", "main", CHUNK)).isNull();
        }

        home.restoreSnapshot(home.putMap(ImportRequest.UNCONDITIONAL, map("main", "rock")::copyTo)
                .id());

        try (WorldStore store = home.openToRead()) {
            assertThat(store.memory("ada", "main", CHUNK).unpack()).isEqualTo(remembered);
        }
    }

    @Test
    void aReplacedOrDeletedMapComesBackWholeFromItsSnapshot() {
        MemoryMap grass = map("main", "grass");
        try (WorldStore store = open("main")) {
            store.commit(1, List.of(new Write.Memory("ada", "main", CHUNK, PackedMemory.EMPTY)));
        }
        home.putMap(map("cave", "rock")::copyTo);
        MapSnapshot replaced = home.putMap(ImportRequest.UNCONDITIONAL, map("main", "sand")::copyTo);
        try (WorldStore store = open("main")) {
            store.commit(
                    2,
                    List.of(new Write.DeleteMap(
                            "cave", new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "deleted"))));
        }

        assertThat(home.restoreSnapshot(replaced.id()).reason()).isEqualTo("replaced by snapshot 1");
        assertThat(home.restoreSnapshot(2)).isNull();

        home.copyTo(temp.resolve("copy"));
        try (WorldStore store = new WorldFolder(temp.resolve("copy")).openToRead()) {
            MapSource main = store.map("main");
            assertThat(store.snapshots()).extracting(MapSnapshot::map).containsExactly("main", "cave", "main");
            assertThat(main.definition()).isEqualTo(grass.definition());
            assertThat(main.objects()).isEqualTo(grass.objects());
            assertThat(main.chunkPositions(-1))
                    .hasSize(16)
                    .allSatisfy(pos -> assertThat(main.chunk(pos)).isEqualTo(grass.chunk(pos)));
            assertThat(store.memory("ada", "main", CHUNK).merged().hash()).isEqualTo(PackedChunk.EMPTY.hash());
            assertThat(store.map("cave").chunk(CHUNK))
                    .isEqualTo(map("cave", "rock").chunk(CHUNK));
            assertThat(store.verify()).isEmpty();
        }
        assertThatThrownBy(() -> home.restoreSnapshot(9)).hasMessageContaining("no snapshot 9");
    }

    @Test
    void importingOverADamagedMapMendsTheWorld() throws SQLException {
        sql("UPDATE chunks SET body = substr(body, 1, 20) WHERE x = -2 AND y = 1");
        sql("UPDATE objects SET object = '{' WHERE id = 4");

        home.putMap(map("main", "grass")::copyTo);
        home.putMap(map("main", "sand")::copyTo);
        home.restoreSnapshot(2);

        try (WorldStore store = home.openToRead()) {
            assertThat(store.verify()).isEmpty();
            assertThat(store.map("main").chunkPositions(-1)).hasSize(16);
        }
    }

    @Test
    void routineImportsNeverPushOutASnapshotOfBuildersWork() {
        ImportRequest watched = new ImportRequest(List.of("town.tmx"), true);
        home.putMap(watched, map("main", "sand")::copyTo);
        try (WorldStore store = open("main")) {
            store.commit(1, List.of(new Write.BuilderEdit("main")));
        }
        MapSnapshot work = home.putMap(watched, map("main", "rock")::copyTo);

        for (int i = 0; i < StoreLimits.ROUTINE_SNAPSHOTS_PER_MAP + 2; i++) {
            home.putMap(watched, map("main", "rock" + i % 2)::copyTo);
        }

        try (WorldStore store = home.openToRead()) {
            assertThat(store.snapshots())
                    .hasSize(StoreLimits.ROUTINE_SNAPSHOTS_PER_MAP + 2)
                    .contains(work);
            assertThat(store.verify()).isEmpty();
        }
    }

    @Test
    void aTableRanksItsNumbersAlikeInEveryStoreAndADamagedRowFailsNoCommit() throws SQLException {
        try (WorldStore store = open("main")) {
            store.commit(1, List.of(adding(Map.of("b", 2L, "B", 2L, "a b", 2L, "\u00e9", 2L, "low", -3L, "bad", 9L))));
            sql("UPDATE table_rows SET value = replace(value, '9', '8') WHERE key = 'bad'");
            Write.Rows landed = adding(Map.of("low", 1L, "bad", 1L));
            store.commit(2, List.of(landed));
            assertThat(store.row("scores", "low", List.of(landed))).isEqualTo(new Property.Whole(-2));
            assertThatThrownBy(() -> store.topRows("scores", 2, List.of()))
                    .hasMessageContaining("scores bad is damaged");
            assertThat(store.verify()).singleElement().asString().contains("scores bad is damaged");

            store.commit(
                    3,
                    List.of(new Write.Rows(
                            UUID.randomUUID(), Map.of("scores", Map.of("bad", new RowChange.Put(null))))));

            assertThat(store.topRows("scores", 2, List.of()))
                    .extracting(Map.Entry::getKey)
                    .containsExactly("B", "a b");
            assertThat(store.topRows("scores", 9, List.of(adding(Map.of("a", 2L)))))
                    .extracting(Map.Entry::getKey)
                    .containsExactly("B", "a", "a b", "b", "\u00e9", "low");
        }
    }

    @Test
    void theTopOfATableComesFromAnIndex() throws SQLException {
        sql("""
                WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000)
                INSERT INTO table_rows SELECT 'scores', 'k' || n, '', n, 0 FROM numbers""");
        sql("ANALYZE table_rows");

        assertThat(planOf("SELECT * FROM table_rows "
                        + TableRows.TOP.replaceFirst("\\?", "'scores'").replace("?", "10")))
                .contains("table_rows_by_score")
                .doesNotContain("Sort", "TEMP B-TREE");
    }

    @Test
    void eachOfTwoPlayersWithOneNameFromFormat1GetsItsOwnDeliveries() {
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    List.of(
                            new Write.Player(ActorState.newcomer("Ada", "main", CellPos.ORIGIN)),
                            new Write.Player(ActorState.newcomer("ada", "main", CellPos.ORIGIN)),
                            delivering("1", "Ada"),
                            delivering("2", "ada"),
                            delivering("3", "ADA")));

            Map<String, List<Delivery>> found = store.deliveries(List.of("ada", "Ada"), 9);
            assertThat(found.get("ada")).extracting(Delivery::id).containsExactly("2", "3");
            assertThat(found.get("Ada")).extracting(Delivery::id).containsExactly("1");
        }
    }

    @Test
    void aCopyHasAllThatAGameHasSaved() {
        MapEntry timer = MapEntry.timer("bell", 7, null);
        QueuedRequest queued = new QueuedRequest("1", MapAddress.ofStored("other"), "a request");
        QueuedRequest ofInstance = new QueuedRequest("2", new MapAddress("crypt", "main"), "another");
        home.putMap(map("other", "rock")::copyTo);
        try (WorldStore store = open("main")) {
            store.commit(
                    1,
                    List.of(
                            new Write.Entry("main", timer),
                            new Write.Queued(queued, false),
                            new Write.Queued(ofInstance, false),
                            delivering("1", "ada"),
                            adding(Map.of("ada", 5L))));
            assertThat(store.mapsWithWork(6)).containsExactlyInAnyOrder(queued.map(), ofInstance.map());
            assertThat(store.mapsWithWork(7))
                    .containsExactlyInAnyOrder(MapAddress.ofStored("main"), queued.map(), ofInstance.map());
            home.copyTo(temp.resolve("copy"));
        }

        try (WorldStore store = new WorldFolder(temp.resolve("copy")).open()) {
            assertThat(store.verify()).isEmpty();
            assertThat(store.mapEntries("main")).containsExactly(timer);
            assertThat(store.queuedRequests("other")).containsExactly(queued);
            assertThat(store.deliveries(List.of("ada"), 9).get("ada")).hasSize(1);
            assertThat(store.row("scores", "ada", List.of())).isEqualTo(new Property.Whole(5));
        }
    }

    static Write.Rows adding(Map<String, Long> amounts) {
        Map<String, RowChange> changes = new HashMap<>();
        amounts.forEach((key, amount) -> changes.put(key, new RowChange.Add(new Property.Whole(amount))));
        return new Write.Rows(UUID.randomUUID(), Map.of("scores", changes));
    }

    static Write delivering(String id, String player) {
        return new Write.Deliver(new Delivery(id, player, new Property.Flag(true)), Delivery.State.WAITING);
    }

    /** The last column of all that a query gives. */
    static String textOf(Connection connection, String query) throws SQLException {
        try (connection;
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            StringBuilder text = new StringBuilder();
            while (rows.next()) {
                text.append(rows.getString(rows.getMetaData().getColumnCount())).append('\n');
            }
            return text.toString();
        }
    }

    @Test
    void aCopyIsAWholeWorld() throws IOException {
        Files.writeString(folder.path().resolve("world.toml"), "step_ticks = 2");
        try (WorldStore store = open("main")) {
            store.accounts().put(new Accounts.Account("ada", "hash", "ADMIN"));
            store.commit(9, List.of(new Write.Player(ActorState.newcomer("ada", "main", CellPos.ORIGIN))));
            home.copyTo(temp.resolve("copy"));
        }

        WorldFolder copy = new WorldFolder(temp.resolve("copy"));
        assertThat(copy.settings().stepTicks()).isEqualTo(2);
        try (WorldStore store = copy.open()) {
            assertThat(store.verify()).isEmpty();
            assertThat(store.map("main").chunkPositions(-1)).hasSize(16);
            assertThat(store.player("ada")).isNotNull();
            assertThat(store.accounts().find("ada")).isNotNull();
            assertThat(store.accounts().lookAlikesOf("\u0430da"))
                    .extracting(NameClaim::name)
                    .containsExactly("ada");
            assertThat(store.clockTicks()).isEqualTo(9);
        }
    }
}
