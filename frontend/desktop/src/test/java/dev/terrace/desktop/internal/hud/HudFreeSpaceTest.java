package dev.terrace.desktop.internal.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class HudFreeSpaceTest {
    private static final float MARGIN = StatusPanels.MARGIN;
    private static final float WIDTH = 640;
    private static final float HEIGHT = 400;

    private final HudFreeSpace space = new HudFreeSpace();

    @Test
    void thingsAtDifferentCornersAndEdgesNeverOverlapWhileThereIsRoom() {
        SplittableRandom random = new SplittableRandom(1);
        for (int frame = 0; frame < 200; frame++) {
            space.reset(WIDTH, HEIGHT);
            List<Rectangle2D.Float> boxes = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                float width = random.nextInt(50, 500);
                float height = random.nextInt(20, 50);
                float x = MARGIN + random.nextInt(3) * (WIDTH - 2 * MARGIN - width) / 2;
                float y = random.nextBoolean() ? space.takeTop(x, width, height) : space.takeBottom(x, width, height);
                boxes.add(new Rectangle2D.Float(x, y, width, height));
            }

            assertThat(boxes)
                    .allMatch(box -> boxes.stream().filter(box::intersects).count() == 1);
        }
    }

    @Test
    void theGapBetweenTheUpperCornersIsFreeUpToTheMargin() {
        space.reset(WIDTH, HEIGHT);
        space.takeTop(MARGIN, 200, 58);
        space.takeTop(MARGIN, 228, 70);
        space.takeTop(WIDTH - MARGIN - 168, 168, 168);
        float left = space.leftOfTopGap();
        float width = space.rightOfTopGap() - left;

        assertThat(width).isEqualTo(WIDTH - 228 - 168 - 2 * (MARGIN + HudFreeSpace.GAP));
        assertThat(space.takeTop(left, width, 60)).isEqualTo(MARGIN);
    }

    @Test
    void nothingLeavesAFullWindow() {
        space.reset(WIDTH, HEIGHT);
        for (int i = 0; i < 4; i++) {
            assertThat(space.takeTop(MARGIN, 200, 150)).isBetween(MARGIN, HEIGHT - MARGIN - 150);
            assertThat(space.takeBottom(MARGIN, 200, 150)).isBetween(MARGIN, HEIGHT - MARGIN - 150);
        }
    }
}
