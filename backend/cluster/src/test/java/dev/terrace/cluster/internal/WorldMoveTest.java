package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Wherever a move fails, exactly one of the folder and the database is live. */
@Timeout(120)
class WorldMoveTest {
    private final TestDatabase postgres = new TestDatabase();
    private WorldFolder world;

    /** A node's copy of the folder, which has no data. */
    private WorldFolder copy;

    @BeforeEach
    void createWorld(@TempDir Path temp) throws IOException {
        world = Ring.create(temp.resolve("world"), 1);
        copy = new WorldFolder(Files.createDirectory(temp.resolve("copy")));
    }

    @Test
    void aFolderThatCannotBeRetiredStaysTheOnlyLiveCopyAndCanBeMovedAgain() throws IOException {
        Path obstacle = failToRetireFolder();

        world.open().close();
        assertThatThrownBy(() -> open(copyOfFolder())).hasMessageContaining("did not finish");

        Folders.delete(obstacle);
        WorldDatabase.moveIn(world, postgres.address());
        assertOnlyDatabaseIsLive();
    }

    @Test
    void aMoveThatIsKilledOnceTheFolderIsRetiredIsFinishedByTheNextCommand() throws IOException {
        Folders.delete(failToRetireFolder());
        Files.move(world.path().resolve("world.db"), world.path().resolve("world.db.moved"));
        WorldFolder other = Ring.create(copy.path().resolveSibling("other"), 1);
        assertThatThrownBy(() -> WorldDatabase.moveIn(other, postgres.address()))
                .hasMessageEndingWith("there is a world already");

        open(world).close();

        assertOnlyDatabaseIsLive();
    }

    @Test
    void aMoveBackThatCannotRetireTheDatabaseLeavesTheFolderWithoutData() throws IOException, SQLException {
        WorldDatabase.moveIn(world, postgres.address());
        failCommitsWhere("new.moved_out");

        assertThatThrownBy(this::moveBack).hasMessageContaining("the disk is full");

        assertOnlyDatabaseIsLive();
    }

    @Test
    void aMoveBackThatCannotWriteTheFolderLeavesTheDatabaseLive() throws IOException {
        WorldDatabase.moveIn(world, postgres.address());
        try (WorldDatabase database = open(world)) {
            Files.createSymbolicLink(world.path().resolve("world.db"), Path.of("nowhere"));

            assertThatThrownBy(database::moveOut).isInstanceOf(TerraceException.class);
        }
        assertOnlyDatabaseIsLive();
    }

    @Test
    void aMoveBackWhoseLastCommitFailsLeavesOnlyTheFolderLive() throws SQLException {
        WorldDatabase.moveIn(world, postgres.address());
        failCommitsWhere("new.parked_by IS NULL");

        moveBack();

        world.open().close();
        assertThatThrownBy(() -> open(copyOfFolder())).hasMessageContaining("did not finish");
    }

    private Path failToRetireFolder() throws IOException {
        Path obstacle = world.path().resolve("world.db.moved");
        Files.createDirectories(obstacle.resolve("in the way"));
        assertThatThrownBy(() -> WorldDatabase.moveIn(world, postgres.address()))
                .isInstanceOf(TerraceException.class);
        return obstacle;
    }

    private void failCommitsWhere(String condition) throws SQLException {
        postgres.sql("""
                CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''the disk is full''; END';
                CREATE CONSTRAINT TRIGGER failing AFTER UPDATE ON format INITIALLY DEFERRED
                FOR EACH ROW WHEN (%s) EXECUTE FUNCTION fail()""".formatted(condition));
    }

    private void moveBack() {
        try (WorldDatabase database = open(world)) {
            database.moveOut();
        }
    }

    private void assertOnlyDatabaseIsLive() throws IOException {
        assertThatThrownBy(world::open).hasMessageContaining("was moved to a cluster");
        try (WorldDatabase database = open(copyOfFolder())) {
            assertThat(database.maps()).containsOnlyKeys(Ring.mapName(0));
        }
    }

    private WorldFolder copyOfFolder() throws IOException {
        Files.copy(
                world.path().resolve(WorldFolder.CLUSTER_ID),
                copy.path().resolve(WorldFolder.CLUSTER_ID),
                StandardCopyOption.REPLACE_EXISTING);
        return copy;
    }

    private WorldDatabase open(WorldFolder folder) {
        return new WorldDatabase(folder, postgres.address());
    }
}
