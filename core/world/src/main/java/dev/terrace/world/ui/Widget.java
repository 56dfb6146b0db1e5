package dev.terrace.world.ui;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A part of a {@link Panel}. Immutable. Each constructor throws a {@link TerraceException} beyond {@link InterfaceLimits}. */
public sealed interface Widget {
    /** What it holds, if it is a row, a column or a grid. */
    default List<Widget> children() {
        return List.of();
    }

    enum TextSize {
        NORMAL,
        SMALL,
        LARGE
    }

    /** Plain text, which wraps. */
    record Text(String text, TextSize size, int colour) implements Widget {
        public Text {
            text = InterfaceText.paragraphs("a text", text);
        }

        public Text(String text) {
            this(text, TextSize.NORMAL, 0);
        }
    }

    /** A picture from the world's art, fitted into a square. */
    record Icon(String name, int sidePx) implements Widget {
        public static final int USUAL_SIDE_PX = 32;

        public Icon {
            name = InterfaceText.label("an icon's name", name);
            WorldLimits.checkRange("an icon's size", sidePx, 1, InterfaceLimits.MAX_SIZE_PX);
        }

        public Icon(String name) {
            this(name, USUAL_SIDE_PX);
        }
    }

    /** A bar that is filled from 0 to {@link #FULL}. */
    record Bar(int permille, String label, int colour) implements Widget {
        public static final int FULL = 1000;

        public Bar {
            WorldLimits.checkRange("a bar's fill", permille, 0, FULL);
            label = InterfaceText.label("a bar's label", label);
        }

        /** A value beyond either end shows as that end. Only 0 shows as empty, and only the most as full. */
        public static Bar of(double value, double most, String label, int colour) {
            if (!(most > 0) || Double.isNaN(value)) {
                throw new TerraceException("a bar has " + value + " of " + most + ", but its most must be above 0");
            }
            long between = Math.max(1, Math.min(FULL - 1, Math.round(FULL * value / most)));
            return new Bar(value <= 0 ? 0 : value >= most ? FULL : (int) between, label, colour);
        }
    }

    /**
     * Empty strings stand for none.
     *
     * @param id the game's name for what it does, which is not sent. A client has the server's token for it here.
     * @param key the letter or digit that presses it
     * @param tip what shows while the pointer or the keyboard's focus is on it
     * @param selected whether it is drawn as the one chosen among several
     */
    record Button(String id, String label, String icon, String key, String tip, boolean enabled, boolean selected)
            implements Widget {
        public Button {
            WorldLimits.checkRange("the length of a button's id", id.length(), 0, InterfaceLimits.MAX_LABEL_CHARS);
            label = InterfaceText.label("a button's label", label);
            icon = InterfaceText.label("an icon's name", icon);
            tip = InterfaceText.paragraphs("a tip", tip);
            if (!key.isEmpty() && !key.matches("[A-Za-z0-9]")) {
                throw new TerraceException("a button's key must be one letter from A to Z, or one digit");
            }
            key = key.toUpperCase(Locale.ROOT);
        }

        public Button(String id, String label) {
            this(id, label, "", "", "", true, false);
        }

        public Button withIcon(String icon) {
            return new Button(id, label, icon, key, tip, enabled, selected);
        }

        public Button withKey(String key) {
            return new Button(id, label, icon, key, tip, enabled, selected);
        }

        public Button withTip(String tip) {
            return new Button(id, label, icon, key, tip, enabled, selected);
        }

        public Button withEnabled(boolean enabled) {
            return new Button(id, label, icon, key, tip, enabled, selected);
        }

        public Button withSelected(boolean selected) {
            return new Button(id, label, icon, key, tip, enabled, selected);
        }
    }

    /** Side by side. */
    record Row(@Override List<Widget> children) implements Widget {
        public Row {
            children = List.copyOf(children);
        }
    }

    /** One below the other. */
    record Column(@Override List<Widget> children) implements Widget {
        public Column {
            children = List.copyOf(children);
        }
    }

    /** A table, filled line by line. */
    record Grid(int columns, @Override List<Widget> children) implements Widget {
        public Grid {
            WorldLimits.checkRange("a grid's columns", columns, 1, InterfaceLimits.MAX_GRID_COLUMNS);
            children = List.copyOf(children);
        }

        /** The children of each line. The last may have fewer than the others. */
        public List<List<Widget>> lines() {
            List<List<Widget>> lines = new ArrayList<>();
            for (int first = 0; first < children.size(); first += columns) {
                lines.add(children.subList(first, Math.min(children.size(), first + columns)));
            }
            return lines;
        }
    }
}
