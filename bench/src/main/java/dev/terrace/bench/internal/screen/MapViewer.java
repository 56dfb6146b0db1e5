package dev.terrace.bench.internal.screen;

/** Shows a map on a screen of 1920 x 1080 pixels, without scaling. It starts over the middle of the map. */
interface MapViewer {
    int WIDTH_PX = 1920;
    int HEIGHT_PX = 1080;

    void scrollBy(int acrossPx, int downPx);

    /** All that the frame thread does for one frame. */
    void frame();

    /** Whether the last frame showed every tile that is in view. */
    boolean isFull();
}
