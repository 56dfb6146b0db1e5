package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.noStoredForm;

import dev.terrace.world.map.Extent;

/** Which cells are inside a level. */
sealed interface StoredExtent {
    Extent toExtent();

    static StoredExtent of(Extent extent) {
        if (extent instanceof Extent.Unbounded) {
            return new Unbounded();
        }
        if (extent instanceof Extent.Bounded bounded) {
            return new Bounded(StoredBox.of(bounded.box()));
        }
        if (extent instanceof Extent.Painted) {
            return new Painted();
        }
        throw noStoredForm(extent);
    }

    record Unbounded() implements StoredExtent {
        @Override
        public Extent toExtent() {
            return new Extent.Unbounded();
        }
    }

    record Bounded(StoredBox box) implements StoredExtent {
        @Override
        public Extent toExtent() {
            return new Extent.Bounded(box.toBox());
        }
    }

    record Painted() implements StoredExtent {
        @Override
        public Extent toExtent() {
            return new Extent.Painted();
        }
    }
}
