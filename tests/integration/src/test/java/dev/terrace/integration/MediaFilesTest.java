package dev.terrace.integration;

import static dev.terrace.testkit.internal.media.SampleMedia.squares;
import static dev.terrace.testkit.internal.media.SampleMedia.tone;
import static dev.terrace.testkit.internal.media.SampleMedia.wav;
import static dev.terrace.testkit.internal.media.SampleMedia.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.store.internal.media.MediaFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.store.internal.media.MediaSet;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.SoundFormat;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of the art and sounds folders, as artists' tools write them. */
class MediaFilesTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final byte[] FOUR_FRAMES = squares(8, RED, GREEN, RED, GREEN);
    private static final String TAGS = """
            'meta': {'frameTags': [
              {'name': 'Idle', 'from': 0, 'to': 1, 'direction': 'forward', 'data': '{\\'turn\\': \\'velocity\\'}'},
              {'name': 'Walk Left', 'from': 1, 'to': 3, 'direction': 'reverse', 'data': 'a note'},
              {'name': 'attack_up', 'from': 0, 'to': 3, 'direction': 'pingpong', 'repeat': '2'},
              {'name': 'flyDown', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse'}]}""";

    @TempDir
    Path world;

    @Test
    void asepritesHashAndArrayFormsGiveTheSameAnimations() {
        // The hash's keys are out of order, as those of frames 2 and 10 are when they are sorted as text.
        String hash = IntStream.range(0, 4)
                .mapToObj(n -> "'s " + (9 - n) + ".ase': " + frame(n))
                .collect(Collectors.joining(","));
        String array = IntStream.range(0, 4).mapToObj(MediaFilesTest::frame).collect(Collectors.joining(","));

        for (String frames : List.of("{" + hash + "}", "[" + array + "]")) {
            GameSprite sprite =
                    load("\uFEFF{'frames': " + frames + ", " + TAGS + "}").sprite();

            assertThat(columnsOf(sprite))
                    .isEqualTo(Map.of(
                            "idle", List.of(0, 1),
                            "walk-west", List.of(3, 2, 1),
                            "attack-north", List.of(0, 1, 2, 3, 2, 1),
                            "fly-south", List.of(2, 1, 0, 1)));
            assertThat(sprite.resting().frames()).extracting(Frame::durationMs).containsExactly(100, 110);
            assertThat(sprite.turning()).isEqualTo(Turning.VELOCITY);
        }
    }

    @Test
    void trimmedAndPaddedFramesGetTheirPlaceOnTheCanvasBack() throws IOException {
        LoadedSprite loaded = load("""
                {'frames': [
                  {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'trimmed': true,
                   'spriteSourceSize': {'x': 5, 'y': 9, 'w': 2, 'h': 3}, 'sourceSize': {'w': 10, 'h': 12}},
                  {'frame': {'x': 7, 'y': 0, 'w': 3, 'h': 3}, 'trimmed': true,
                   'spriteSourceSize': {'x': 0, 'y': 1, 'w': 1, 'h': 1}, 'sourceSize': {'w': 10, 'h': 12}}]}""");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(loaded.png()));
        List<Frame> frames = loaded.sprite().whole().frames();

        assertThat(frames).allMatch(frame -> frame.widthPx() == 10 && frame.heightPx() == 12);
        assertThat(paintedIn(image, frames.get(0)))
                .containsOnlyKeys("5,9", "6,9", "5,10", "6,10", "5,11", "6,11")
                .containsValue(RED);
        assertThat(paintedIn(image, frames.get(1))).isEqualTo(Map.of("0,1", GREEN));
    }

    @Test
    void aFewLinesDescribeAGrid() {
        LoadedSprite loaded = load("""
                {'width': 8, 'duration': 80, 'tile': {'solid': true}, // A comment.
                 'animations': {'stand': [0], 'right': {'frames': [1, 2, 3], 'duration': 50, 'direction': 'pingpong'},}}""");

        assertThat(columnsOf(loaded.sprite())).isEqualTo(Map.of("idle", List.of(0), "walk-east", List.of(1, 2, 3, 2)));
        assertThat(loaded.sprite().resting().frames().get(0).durationMs()).isEqualTo(80);
        assertThat(loaded.tileTraits()).isEqualTo(Traits.GROUND.withSolid(true));
    }

    @Test
    void aTileMayBeAFloorOfAnyTerrain() {
        assertThat(load("{'tile': {'terrain': 'water'}}").tileTraits()).isEqualTo(Traits.NONE.withFloor(Terrain.WATER));
        assertThatThrownBy(() -> load("{'tile': {'floor': false, 'terrain': 'water'}}"))
                .hasMessageContaining("tile.terrain must be left out of a tile that is no floor");
    }

    @Test
    void eachBadFileGetsOneLineThatNamesItAndTheCause() {
        Map<String, String> causes = new HashMap<>();
        Map.of(
                        "{'width': 8,\n'height' 8}",
                        "not valid JSON at line 2",
                        "",
                        "it must be a JSON object",
                        "{'widht': 8}",
                        "widht is unknown; the keys are width,",
                        "{'width': 5}",
                        "32 x 8 pixels do not divide into frames of 5 x 8",
                        "{'width': 8, 'animations': {'walk': [4]}}",
                        "animations.walk[0] must be a whole number from 0 to 3",
                        "{'turn': 'around'}",
                        "turn must be one of [none, facing, velocity]",
                        "{'frames': [" + frame(4) + "]}",
                        "the frame at 32, 0 reaches outside the image",
                        "{'frames': [" + frame(0) + "], " + TAGS + "}",
                        "meta.frameTags[0].to must be")
                .forEach((json, cause) -> {
                    write(world, "art/" + causes.size() + ".png", FOUR_FRAMES);
                    write(world, "art/" + causes.size() + ".json", json);
                    causes.put("art/" + causes.size() + ".json: ", cause);
                });
        Map<String, byte[]> halves =
                Map.of("art/a.png", FOUR_FRAMES, "sounds/b.ogg", tone("ogg"), "sounds/c.wav", wav(440));
        halves.forEach((file, whole) -> write(world, file, Arrays.copyOf(whole, whole.length / 2)));
        write(world, "sounds/d.mp3", FOUR_FRAMES);
        write(world, "sounds/e.mp3", tone("mp3"));
        write(world, "sounds/e.ogg", tone("ogg"));
        write(world, "art/f.json", "{}");
        causes.putAll(Map.of(
                "art/a.png: ", "not a whole PNG",
                "sounds/b.ogg: ", "cut short",
                "sounds/c.wav: ", "cut short",
                "sounds/d.mp3: ", "not an Ogg Vorbis, MP3 or WAV file",
                "sounds/e.mp3: ", "sounds/e.ogg has the same name",
                "art/f.json: ", "no art/f.png beside it"));

        List<String> problems = MediaLoader.check(world);

        assertThat(problems).hasSameSizeAs(causes.keySet());
        causes.forEach((file, cause) -> assertThat(problems)
                .filteredOn(problem -> problem.startsWith(file))
                .singleElement()
                .asString()
                .contains(cause)
                .doesNotContain("\n"));
    }

    @Test
    void namesFollowFoldersFormatsFollowContentAndOtherFilesArePassedOver() throws IOException {
        write(world, "art/items/Key.PNG", FOUR_FRAMES);
        Files.write(new MediaFolder(world).pathOf("art/e\u0301pe\u0301e +1%.png"), FOUR_FRAMES);
        write(world, "art/._key.png", "a companion");
        write(world, "art/key.aseprite", "a source");
        write(world, "sounds/renamed.wav", tone("ogg"));
        write(
                world,
                "sounds/tagged.mp3",
                ("ID3\4\0\0\0\0\0\3abc" + new String(tone("mp3"), StandardCharsets.ISO_8859_1))
                        .getBytes(StandardCharsets.ISO_8859_1));

        MediaSet media = new MediaLoader(new MediaFolder(world)).refresh();

        assertThat(media.problems()).isEmpty();
        assertThat(media.sprites()).containsOnlyKeys("items/Key", "épée +1%");
        assertThat(media.sounds().get("renamed").file().format()).isEqualTo(SoundFormat.OGG);
        assertThat(media.sounds().get("tagged").content()).isEqualTo(tone("mp3"));
    }

    @Test
    void aBackupCarriesThem(@TempDir Path elsewhere) {
        WorldFolder folder = Fields.folder(world, Fields.map("main", 1, 1));
        write(world, "art/s.png", FOUR_FRAMES);
        write(world, "sounds/hit.ogg", tone("ogg"));

        folder.copyTo(elsewhere.resolve("copy"));

        MediaSet copied = new MediaLoader(new MediaFolder(elsewhere.resolve("copy"))).refresh();
        assertThat(copied.sprites()).containsOnlyKeys("s");
        assertThat(copied.sounds()).containsOnlyKeys("hit");
    }

    private LoadedSprite load(String json) {
        write(world, "art/s.png", FOUR_FRAMES);
        write(world, "art/s.json", json);
        MediaSet media = new MediaLoader(new MediaFolder(world)).refresh();
        assertThat(media.problems()).isEmpty();
        return media.sprites().get("s");
    }

    private static String frame(int column) {
        return """
                {'frame': {'x': %d, 'y': 0, 'w': 8, 'h': 8}, 'rotated': false, 'trimmed': false,
                 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8}, 'duration': %d}""".formatted(8 * column, 100 + 10 * column);
    }

    private static Map<String, List<Integer>> columnsOf(GameSprite sprite) {
        Map<String, List<Integer>> columns = new HashMap<>();
        sprite.animations()
                .forEach((name, picture) -> columns.put(
                        name,
                        picture.frames().stream().map(frame -> frame.xPx() / 8).toList()));
        return columns;
    }

    private static Map<String, Integer> paintedIn(BufferedImage image, Frame frame) {
        Map<String, Integer> painted = new HashMap<>();
        for (int y = 0; y < frame.heightPx(); y++) {
            for (int x = 0; x < frame.widthPx(); x++) {
                painted.put(x + "," + y, image.getRGB(frame.xPx() + x, frame.yPx() + y));
            }
        }
        painted.values().removeIf(argb -> argb == 0);
        return painted;
    }
}
