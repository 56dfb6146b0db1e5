package dev.terrace.cluster.internal;

import static dev.terrace.testkit.internal.media.SampleMedia.squares;
import static dev.terrace.testkit.internal.media.SampleMedia.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishedMediaTest {
    private static final byte[] RED = squares(8, 0xFFFF0000);
    private static final byte[] BLUE = squares(8, 0xFF0000FF);
    private static final String HERO = "art/hero.png";

    @TempDir
    Path temp;

    private final TestDatabase postgres = new TestDatabase();

    @Test
    void aNodeServesWhatIsPublishedAndBackupsAndMovesBringItAlong() throws IOException {
        WorldFolder world = Ring.create(temp.resolve("world"), 1);
        write(world.path(), HERO, RED);
        WorldDatabase.moveIn(world, postgres.address());
        Files.delete(world.path().resolve(HERO));

        try (WorldDatabase database = new WorldDatabase(world, postgres.address())) {
            MediaLoader served = database.openToRead().media();
            assertThat(served.refresh().sprites().get("hero").png()).isEqualTo(RED);

            write(temp.resolve("studio"), HERO, BLUE);
            assertThat(database.media().publish(temp.resolve("studio"))).containsExactly(HERO + " is changed");
            served.refresh();
            assertThat(served.refresh().sprites().get("hero").png()).isEqualTo(BLUE);

            database.copyTo(temp.resolve("backup"));
            database.moveOut();
        }

        assertThat(temp.resolve("backup").resolve(HERO)).hasBinaryContent(BLUE);
        assertThat(world.path().resolve(HERO)).hasBinaryContent(BLUE);
    }
}
