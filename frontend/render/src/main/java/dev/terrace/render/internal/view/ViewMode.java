package dev.terrace.render.internal.view;

/** A way to look at a world. */
public enum ViewMode {
    /** From above, as the map's own editor shows it. */
    TOP,
    /** From the south-east, with levels stacked and walls standing. */
    ISO;

    public ViewMode other() {
        return this == TOP ? ISO : TOP;
    }
}
