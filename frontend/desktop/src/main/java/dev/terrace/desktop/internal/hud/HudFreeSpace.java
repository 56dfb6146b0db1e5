package dev.terrace.desktop.internal.hud;

/** How far the HUD has filled each corner and edge in this frame: the y at which the next thing there goes. */
final class HudFreeSpace {
    float topLeft;
    float top;
    float topRight;
    float bottomLeft;
    float bottom;
    float bottomRight;

    void reset(float height) {
        topLeft = StatusPanels.MARGIN;
        top = StatusPanels.MARGIN;
        topRight = StatusPanels.MARGIN;
        setBottom(height - StatusPanels.MARGIN);
    }

    void setBottom(float y) {
        bottomLeft = y;
        bottom = y;
        bottomRight = y;
    }
}
