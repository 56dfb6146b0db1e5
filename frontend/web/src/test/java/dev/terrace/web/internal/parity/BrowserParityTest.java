package dev.terrace.web.internal.parity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.testkit.internal.browser.Chromium;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.chrome.ChromeDriver;
import org.teavm.tooling.TeaVMTargetType;

/** Both of the page's builds must read messages and mesh maps exactly as the JVM does. */
@Tag("slow")
class BrowserParityTest {
    private static final Path PROTOCOL = Path.of("../../core/protocol");
    private static final int BILLION = 1_000_000_000;

    @ParameterizedTest
    @EnumSource(names = {"WEBASSEMBLY_GC", "JAVASCRIPT"})
    void fixturesAndMeshesAgreeWithTheJvm(TeaVMTargetType build, @TempDir Path folder) throws Exception {
        ChromeDriver browser = Chromium.start();
        try (CompiledProgram program = new CompiledProgram(ParityProgram.class, build, folder)) {
            List<String> fixtures = fixtures();
            assertThat(program.run(browser, fixtures))
                    .isNotEmpty()
                    .isEqualTo(fixtures.stream()
                            .map(question -> question.substring(question.indexOf(':') + 1))
                            .toList());

            List<String> meshes = Stream.of(
                            Stream.of(SampleWorlds.villageMap(), SampleWorlds.noiseMap(BILLION))
                                    .map(BrowserParityTest::questionOf),
                            walls(0),
                            walls(-BILLION))
                    .flatMap(part -> part)
                    .toList();
            List<String> onTheJvm = meshes.stream().map(ParityProgram::answer).toList();
            assertThat(onTheJvm).allMatch(checksums -> checksums.matches(".*\\b[1-9]\\d*/.*"), "has quads");
            assertThat(program.run(browser, meshes)).containsExactlyElementsOf(onTheJvm);
        } finally {
            browser.quit();
        }
    }

    /** Each fixture as protoc encodes it, with the protoc that the protocol's build fetched. */
    private static List<String> fixtures() throws IOException, InterruptedException {
        List<String> questions = new ArrayList<>();
        try (Stream<Path> built = Files.walk(PROTOCOL.resolve("target"));
                Stream<Path> files = Files.list(PROTOCOL.resolve("src/test/resources/fixtures"))) {
            Path protoc = built.filter(file -> file.getFileName().toString().matches("protoc-.*\\.exe"))
                    .findFirst()
                    .orElseThrow();
            for (Path fixture : files.toList()) {
                String type = Files.readAllLines(fixture).get(0).replace("# proto-message: ", "");
                Process process = new ProcessBuilder(
                                protoc.toString(),
                                "-I" + PROTOCOL.resolve("src/main/protobuf"),
                                "--encode=" + type,
                                "terrace/terrace.proto")
                        .redirectInput(fixture.toFile())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                questions.add(question(type, process.getInputStream().readAllBytes()));
                assertThat(process.waitFor()).as(fixture.toString()).isZero();
            }
        }
        return questions;
    }

    private static String questionOf(MapSource map) {
        Wire.WholeMap upload = Wire.WholeMap.parseFrom(MapCodec.toUpload(map).toByteArray());
        Wire.WholeMap.Builder plain = upload.toBuilder().clearChunks();
        for (Wire.ChunkBody body : upload.getChunksList()) {
            plain.addChunks(body.toBuilder()
                    .setBody(ByteString.copyFrom(ChunkCodec.encode(map.chunk(ValueCodec.chunk(body.getAt()))))));
        }
        return question("map", plain.build().toByteArray());
    }

    /** The cells of a curved wall and a bent one that crosses it. */
    private static Stream<String> walls(int at) {
        Shape round = new Shape.Ellipse(Point.cornerOf(-5, -4), Point.cornerOf(6, 3));
        Shape bent =
                new Shape.Outline(List.of(Point.cornerOf(-9, -2), Point.cornerOf(2, -7), Point.cornerOf(9, 5)), false);
        return WallIndex.of(ParityProgram.wallLevel(), List.of(wall(1, at, round), wall(2, at, bent))).cells().stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> question("wall", WallCodec.encode(cell, 0).toByteArray()));
    }

    private static MapObject wall(int id, int at, Shape shape) {
        Placement placement = new Placement(0, 0, Point.cornerOf(at, at), shape, 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(32, false), Map.of());
    }

    private static String question(String kind, byte[] bytes) {
        return kind + ":" + Base64.getEncoder().encodeToString(bytes);
    }
}
