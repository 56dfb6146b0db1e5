package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.media.SampleMedia;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read a map, on one whose game has used sprites as tiles. */
class SpriteTilesTest {
    private static final int MAGENTA = 0xFFFF00FF;
    private static final int CYAN = 0xFF00FFFF;

    private final StringWriter output = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void theyAreInARenderAndInAnExport() throws IOException {
        Path world = folder.resolve("world");
        Template.BLANK.create(new WorldFolder(world));
        SampleMedia.write(world, "art/rug.png", SampleMedia.squares(32, MAGENTA, CYAN));
        SampleMedia.write(world, "art/rug.json", "{ 'width': 32 }");
        SampleMedia.write(world, "art/items/coin.png", SampleMedia.squares(8, CYAN));
        SampleMedia.write(world, "art/items/coin.json", "{ 'cell': 8 }");
        Files.writeString(world.resolve("scripts/main.lua"), """
                terrace.map():set_tile(0, 0, 0, "details", "rug")
                terrace.map():add_object{ tile = "items/coin", x = 1, y = 0, saved = true }
                """);
        try (SteppedWorld running = new SteppedWorld(new WorldFolder(world), StockGame.of(world))) {
            running.join(ClientOptions.of("ann"));
        }

        run("export", world, folder.resolve("map.tmx"), "--format", "tmx");
        run("import", folder.resolve("map.tmx"), folder.resolve("copy"));

        assertThat(coloursOfTwoCells(world)).containsExactly(MAGENTA, CYAN);
        assertThat(coloursOfTwoCells(folder.resolve("copy"))).containsExactly(MAGENTA, CYAN);
    }

    private List<Integer> coloursOfTwoCells(Path world) throws IOException {
        Path picture = folder.resolve("picture.png");
        run("render", world, picture, "--region", "0,0,2,1");
        BufferedImage image = ImageIO.read(picture.toFile());
        return List.of(image.getRGB(16, 16), image.getRGB(48, 16));
    }

    private void run(Object... arguments) {
        assertThat(CommandRunner.run(output, arguments)).as(output::toString).isZero();
    }
}
