package dev.terrace.client.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.PackedChunk;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FloodTest {
    @Test
    @Timeout(300)
    void everyFloodEndsWithItsReasonInASmallHeap() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx192m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Flood.class.getName())
                .redirectErrorStream(true)
                .start();
        String printed = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertThat(printed.lines()
                        .map(line -> line.replaceAll(
                                "the server sent more than fits in \\d+ MiB, most of it (.*); if.*", "$1")))
                .containsExactly(
                        "TILE_TYPES: tile types",
                        "LEVELS: levels",
                        "OBJECTS: objects",
                        "LONG_DOORS: objects",
                        "ACTORS: actors",
                        "DEPARTED_ACTORS: actors",
                        "WALLS: walls",
                        "CHUNKS: chunks",
                        "MESHES: meshes",
                        "WAITING_DELTAS: changes to chunks",
                        "DELTA_OF_MANY_LAYERS: the server broke the protocol: the number of layers in a delta is 50000, but must be from 0 to 1024",
                        "IMAGES: images",
                        "NEWS_FOR_BUILDERS: news for the editor",
                        "EMPTY_MESSAGES: the client fell too far behind the server",
                        "MESSAGES_THAT_SWELL: that was all",
                        "ONE_MESSAGE_THAT_SWELLS: the server broke the protocol: a message would take more than 24 MiB once parsed, which is the limit for a Java heap of this size",
                        "UNREAD_ANSWERS: the server does not read");
        assertThat(child.waitFor()).isZero();
    }

    @Test
    void whatIsReplacedOrLeftBehindCostsNothingMore() {
        MockServer server = new MockServer(Runnable::run);
        server.client.map().chunks().meshWith(new Loads.LargeMeshes());
        long emptyBytes = server.client.map().budget().spentBytes();

        fill(server);
        long fullBytes = server.client.map().budget().spentBytes();
        fill(server);

        assertThat(server.client.map().budget().spentBytes())
                .isEqualTo(fullBytes)
                .isGreaterThan(emptyBytes);
        server.enter();
        assertThat(server.client.endReason()).isNull();
        assertThat(server.client.map().budget().spentBytes()).isEqualTo(emptyBytes);
    }

    private static void fill(MockServer server) {
        server.say(Wire.Bulk.newBuilder().setTileType(Loads.tileType("t")));
        server.say(Wire.Bulk.newBuilder().setLevel(Loads.level(1)));
        server.say(Wire.Bulk.newBuilder().setObject(Loads.object(1)));
        server.say(Wire.Bulk.newBuilder().setWallCell(Loads.wallCell(1)));
        server.say(Wire.ServerMessage.newBuilder().addActors(Loads.actor(1)));
        Loads.sendChunk(server, 0, Loads.MANY_LAYERS);
        Loads.sendChunk(server, 1, PackedChunk.EMPTY);
        server.say(Wire.Bulk.newBuilder().setChunkDelta(Loads.delta(Loads.address(1), 1, 1)));
        Loads.sendImage(server, 0);
        while (!server.client.map().workers().isIdle()) {
            server.client.update();
        }
    }
}
