package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.noStoredForm;

import dev.terrace.world.map.Shape;
import java.util.List;

/** An object's shape. */
sealed interface StoredShape {
    Shape toShape();

    static StoredShape of(Shape shape) {
        if (shape instanceof Shape.Spot) {
            return new Spot();
        }
        if (shape instanceof Shape.Box box) {
            return new Box(StoredPoint.of(box.min()), StoredPoint.of(box.max()));
        }
        if (shape instanceof Shape.Ellipse ellipse) {
            return new Ellipse(StoredPoint.of(ellipse.min()), StoredPoint.of(ellipse.max()));
        }
        if (shape instanceof Shape.Outline outline) {
            return new Outline(each(outline.points(), StoredPoint::of), outline.closed());
        }
        throw noStoredForm(shape);
    }

    record Spot() implements StoredShape {
        @Override
        public Shape toShape() {
            return new Shape.Spot();
        }
    }

    record Box(StoredPoint min, StoredPoint max) implements StoredShape {
        @Override
        public Shape toShape() {
            return new Shape.Box(min.toPoint(), max.toPoint());
        }
    }

    record Ellipse(StoredPoint min, StoredPoint max) implements StoredShape {
        @Override
        public Shape toShape() {
            return new Shape.Ellipse(min.toPoint(), max.toPoint());
        }
    }

    record Outline(List<StoredPoint> points, boolean closed) implements StoredShape {
        @Override
        public Shape toShape() {
            return new Shape.Outline(each(points, StoredPoint::toPoint), closed);
        }
    }
}
