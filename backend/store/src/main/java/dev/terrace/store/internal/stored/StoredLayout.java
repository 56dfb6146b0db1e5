package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.noStoredForm;

import dev.terrace.world.map.Layout;

/** How a level's cells are laid out on the screen. */
sealed interface StoredLayout {
    Layout toLayout();

    static StoredLayout of(Layout layout) {
        if (layout instanceof Layout.Orthogonal) {
            return new Orthogonal();
        }
        if (layout instanceof Layout.Isometric) {
            return new Isometric();
        }
        if (layout instanceof Layout.Oblique oblique) {
            return new Oblique(oblique.skewXPx(), oblique.skewYPx());
        }
        if (layout instanceof Layout.Staggered staggered) {
            return new Staggered(staggered.axis(), staggered.shiftsEven());
        }
        if (layout instanceof Layout.Hexagonal hexagonal) {
            return new Hexagonal(hexagonal.axis(), hexagonal.shiftsEven(), hexagonal.sidePx());
        }
        throw noStoredForm(layout);
    }

    record Orthogonal() implements StoredLayout {
        @Override
        public Layout toLayout() {
            return new Layout.Orthogonal();
        }
    }

    record Isometric() implements StoredLayout {
        @Override
        public Layout toLayout() {
            return new Layout.Isometric();
        }
    }

    record Oblique(int skewXPx, int skewYPx) implements StoredLayout {
        @Override
        public Layout toLayout() {
            return new Layout.Oblique(skewXPx, skewYPx);
        }
    }

    record Staggered(Layout.Axis axis, boolean shiftsEven) implements StoredLayout {
        @Override
        public Layout toLayout() {
            return new Layout.Staggered(axis, shiftsEven);
        }
    }

    record Hexagonal(Layout.Axis axis, boolean shiftsEven, int sidePx) implements StoredLayout {
        @Override
        public Layout toLayout() {
            return new Layout.Hexagonal(axis, shiftsEven, sidePx);
        }
    }
}
