package dev.terrace.desktop.internal.hud;

import it.unimi.dsi.fastutil.floats.FloatArrayList;

/**
 * The room that is left in this frame, as the HUD fills the window from the top and from the bottom. A thing goes past all
 * that is in its way, whichever corner or edge that belongs to.
 */
final class HudFreeSpace {
    static final float GAP = 7;
    private static final float MARGIN = StatusPanels.MARGIN;

    /** Each thing is three numbers: its left, its right, and the y at which the room beyond it starts. */
    private static final int STRIDE = 3;

    private final FloatArrayList atTop = new FloatArrayList();
    private final FloatArrayList atBottom = new FloatArrayList();
    private float windowWidth;
    private float windowHeight;

    void reset(float width, float height) {
        windowWidth = width;
        windowHeight = height;
        atTop.clear();
        atBottom.clear();
    }

    /** Where the room starts for something of this width at this x. */
    float top(float x, float width) {
        float top = MARGIN;
        for (int i = 0; i < atTop.size(); i += STRIDE) {
            top = isInTheWay(atTop, i, x, width) ? Math.max(top, atTop.getFloat(i + 2)) : top;
        }
        return top;
    }

    /** Where that room ends. */
    float bottom(float x, float width) {
        float bottom = windowHeight - MARGIN;
        for (int i = 0; i < atBottom.size(); i += STRIDE) {
            bottom = isInTheWay(atBottom, i, x, width) ? Math.min(bottom, atBottom.getFloat(i + 2)) : bottom;
        }
        return bottom;
    }

    float bottomInMiddle() {
        return bottom(windowWidth / 2, 0);
    }

    /** The x at which the things in the top left corner end. */
    float leftOfTopGap() {
        float left = MARGIN;
        for (int i = 0; i < atTop.size(); i += STRIDE) {
            left = atTop.getFloat(i) <= MARGIN ? Math.max(left, atTop.getFloat(i + 1) + GAP) : left;
        }
        return left;
    }

    /** The x at which those in the top right corner begin. */
    float rightOfTopGap() {
        float right = windowWidth - MARGIN;
        for (int i = 0; i < atTop.size(); i += STRIDE) {
            boolean inCorner = atTop.getFloat(i + 1) > windowWidth - MARGIN - 1;
            right = inCorner ? Math.min(right, atTop.getFloat(i) - GAP) : right;
        }
        return right;
    }

    /** Takes the highest free place, and returns its y. */
    float takeTop(float x, float width, float height) {
        return takeFrom(0, x, width, height);
    }

    /** The same, but no higher than {@code leastY}. In a full window things overlap, as none may be out of reach. */
    float takeFrom(float leastY, float x, float width, float height) {
        float y = Math.max(MARGIN, Math.min(Math.max(leastY, top(x, width)), windowHeight - MARGIN - height));
        add(atTop, x, width, y + height + GAP);
        return y;
    }

    /** Takes the lowest free place, and returns its y. */
    float takeBottom(float x, float width, float height) {
        float y = Math.max(MARGIN, bottom(x, width) - height);
        add(atBottom, x, width, y - GAP);
        return y;
    }

    private static void add(FloatArrayList things, float x, float width, float y) {
        things.add(x);
        things.add(x + width);
        things.add(y);
    }

    private static boolean isInTheWay(FloatArrayList things, int i, float x, float width) {
        return x < things.getFloat(i + 1) && x + width > things.getFloat(i);
    }
}
