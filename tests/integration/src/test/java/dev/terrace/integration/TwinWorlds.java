package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Compares all that the player "o" is sent in two worlds, of which only one holds a secret. */
final class TwinWorlds {
    /** Builds and plays one of the two worlds. */
    @FunctionalInterface
    interface Script {
        void play(ScenarioWorld stage, boolean withSecret);
    }

    private TwinWorlds() {}

    static void assertSameBytes(Path folder, String drawing, Script script) {
        assertSameBytes(folder, Scenario.parse("twin", drawing)::stageIn, script);
    }

    static void assertSameBytes(Path folder, Function<Path, ScenarioWorld> newWorld, Script script) {
        List<ByteString> bare = bytesSent(newWorld.apply(folder.resolve("bare")), stage -> script.play(stage, false));
        List<ByteString> secret =
                bytesSent(newWorld.apply(folder.resolve("secret")), stage -> script.play(stage, true));

        for (int i = 0; i < Math.min(bare.size(), secret.size()); i++) {
            assertThat(secret.get(i)).as("message %d", i).isEqualTo(bare.get(i));
        }
        assertThat(secret).isNotEmpty().hasSameSizeAs(bare);
    }

    /** Plays a world, closes it, and returns the messages to "o" without the key and the resume token, which are random. */
    static List<ByteString> bytesSent(ScenarioWorld stage, Consumer<ScenarioWorld> script) {
        try (stage) {
            script.accept(stage);
            SteppedPlayer observer = stage.online("o");
            String token = Heard.messages(observer).stream()
                    .filter(Wire.ServerMessage::hasWelcome)
                    .findFirst()
                    .orElseThrow()
                    .getWelcome()
                    .getResumeToken()
                    .toString(ISO_8859_1);
            return observer.received().stream()
                    .filter(bytes ->
                            !MessageParser.fromServer(bytes.toByteArray()).hasKeyRequest())
                    .map(bytes -> ByteString.wrap(
                            bytes.toString(ISO_8859_1).replace(token, "").getBytes(ISO_8859_1)))
                    .toList();
        }
    }

    static GameWorld game(ScenarioWorld stage) {
        return stage.world().server().world();
    }

    static void put(ScenarioWorld stage, MapObject object) {
        stage.world().edit(new Edit.PutObject(object));
    }

    static void changeLevel(ScenarioWorld stage, int z, UnaryOperator<Level> change) {
        stage.world()
                .edit(new Edit.PutLevel(
                        change.apply(game(stage).startMap().definition().level(z))));
    }

    /** A wall that is 4 units wide, along x and y coordinates in world units. */
    static MapObject wall(int id, int z, int... units) {
        List<Point> points = IntStream.range(0, units.length / 2)
                .mapToObj(i -> new Point(
                        (long) units[2 * i] * Point.SUBUNITS_PER_UNIT,
                        (long) units[2 * i + 1] * Point.SUBUNITS_PER_UNIT))
                .toList();
        Placement placement = new Placement(z, 0, Point.ZERO, new Shape.Outline(points, false), 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(4, false), Map.of());
    }

    /** The drawn rows of a rectangle of one kind of cell. */
    static String rows(char cell, int width, int height) {
        return (" " + String.valueOf(cell).repeat(width) + "\n").repeat(height);
    }
}
