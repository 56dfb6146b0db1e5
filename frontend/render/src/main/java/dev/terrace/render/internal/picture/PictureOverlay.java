package dev.terrace.render.internal.picture;

import dev.terrace.world.space.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.function.Function;

/** Draws over a finished picture of a map. */
@FunctionalInterface
public interface PictureOverlay {
    PictureOverlay NONE = (image, z, toPixels) -> {};

    /** {@code z} is the highest level in the picture, and {@code toPixels} finds a place of its floor in the image. */
    void draw(BufferedImage image, int z, Function<Point, Point2D> toPixels);
}
