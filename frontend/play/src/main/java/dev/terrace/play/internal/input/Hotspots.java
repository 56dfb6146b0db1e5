package dev.terrace.play.internal.input;

import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.render.internal.quad.PixelBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of the screen that the HUD covered in the last frame, so that a click there misses the world. */
public final class Hotspots {
    private final List<PixelBox> boxes = new ArrayList<>();
    private final List<@Nullable HudControl> controls = new ArrayList<>();

    public void clear() {
        controls.clear();
    }

    /** Adds a box in screen pixels, on top of the earlier ones. A box with no control only absorbs clicks. */
    public void add(double left, double top, double right, double bottom, @Nullable HudControl control) {
        if (boxes.size() == controls.size()) {
            boxes.add(new PixelBox());
        }
        PixelBox box = boxes.get(controls.size());
        box.clear();
        box.include(left, top);
        box.include(right, bottom);
        controls.add(control);
    }

    boolean covers(int xPx, int yPx) {
        return indexAt(xPx, yPx) >= 0;
    }

    @Nullable
    HudControl controlAt(int xPx, int yPx) {
        int index = indexAt(xPx, yPx);
        return index < 0 ? null : controls.get(index);
    }

    private int indexAt(int xPx, int yPx) {
        int index = controls.size() - 1;
        while (index >= 0 && !boxes.get(index).contains(xPx, yPx)) {
            index--;
        }
        return index;
    }
}
