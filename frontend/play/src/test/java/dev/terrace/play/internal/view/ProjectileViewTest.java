package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.space.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProjectileViewTest {
    private static final int SPEAR = 0xFFFF00FF;
    private static final int BOLT_CORE = 0xFFFFF8D8;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void aProjectileIsDrawnAlongItsFlightWithItsSpriteOrAsABolt(ViewMode mode) throws IOException {
        WorldFolder world = SampleWorlds.village(folder);
        BufferedImage spear = new BufferedImage(32, 4, BufferedImage.TYPE_INT_ARGB);
        spear.setRGB(0, 0, 32, 4, IntStream.generate(() -> SPEAR).limit(32 * 4).toArray(), 0, 32);
        ImageIO.write(
                spear,
                "png",
                Files.createDirectories(folder.resolve("art"))
                        .resolve("spear.png")
                        .toFile());
        try (Viewer viewer = new Viewer(world, ClientOptions.of(Viewer.NAME), mode, CountingGl.create())) {
            Player player = viewer.world.server().world().player(Viewer.NAME);
            Point from = player.centre();
            Point down = from.plus(mode == ViewMode.TOP ? Point.cornerOf(0, 1) : Point.cornerOf(1, 1));
            player.map().launch(Shot.of(Ray.of(from, down, 0), 4).withSprite("spear"), player);
            player.map().launch(Shot.of(Ray.of(from, from.plus(Point.cornerOf(-1, 0)), 0), 4), player);
            viewer.tick(10);

            int[] pixels = viewer.pixels();
            Rectangle box = boxOf(SPEAR, pixels);
            assertThat(box.height).isGreaterThan(4 * box.width).isGreaterThan(16);
            assertThat(boxOf(BOLT_CORE, pixels).getCenterX()).isLessThan(box.getCenterX() - 32);
        }
    }

    private static Rectangle boxOf(int argb, int[] pixels) {
        return IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == argb)
                .mapToObj(i -> new Rectangle(i % Viewer.WIDTH_PX, i / Viewer.WIDTH_PX, 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }
}
