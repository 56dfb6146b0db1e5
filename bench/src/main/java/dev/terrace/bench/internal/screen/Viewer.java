package dev.terrace.bench.internal.screen;

/** Shows a map on a screen of 1920 x 1080 pixels, one for each of the map's. It starts over the map's middle. */
interface Viewer {
    int WIDTH_PX = 1920;
    int HEIGHT_PX = 1080;

    void scrollBy(int acrossPx, int downPx);

    /** All that the frame thread does for one frame. */
    void frame();

    /** Whether the last frame showed every tile that is in view. */
    boolean isFull();
}
