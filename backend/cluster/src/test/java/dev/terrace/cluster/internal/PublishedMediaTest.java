package dev.terrace.cluster.internal;

import static dev.terrace.testkit.internal.media.SampleMedia.squares;
import static dev.terrace.testkit.internal.media.SampleMedia.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.media.GameSprite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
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
        ClusterFile clusterFile = ClusterFile.read(postgres.writeClusterFile(temp.resolve("cluster.toml")));
        Game game = running ->
                running.on(GameEvent.Joined.class, joined -> joined.player().setAppearance("hero"));

        try (WorldDatabase database = new WorldDatabase(world, postgres.address())) {
            try (ClusterNode node = new ClusterNode(world, clusterFile, () -> game);
                    Crowd crowd = new Crowd(null)) {
                Guest ada =
                        crowd.join(node.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)), "ada", "");
                crowd.runUntil("the moved sprite has come", () -> hasHero(ada, RED));

                write(temp.resolve("studio"), HERO, BLUE);
                assertThat(database.media().publish(temp.resolve("studio"))).containsExactly(HERO + " is changed");
                crowd.runUntil("the published sprite has come", () -> hasHero(ada, BLUE));
            }
            database.copyTo(temp.resolve("backup"));
            database.moveOut();
        }

        assertThat(temp.resolve("backup").resolve(HERO)).hasBinaryContent(BLUE);
        assertThat(world.path().resolve(HERO)).hasBinaryContent(BLUE);
    }

    private static boolean hasHero(Guest guest, byte[] png) {
        GameSprite hero = guest.client.map().sprites().find("hero");
        return hero != null && hero.image().equals(ContentHash.of(png));
    }
}
