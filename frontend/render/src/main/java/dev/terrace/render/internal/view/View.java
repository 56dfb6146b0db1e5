package dev.terrace.render.internal.view;

/** A way to look at a world. */
public enum View {
    /** From above, as the map's own editor shows it. */
    TOP,
    /** From the south-east, with levels stacked and walls standing. */
    ISO;

    public View other() {
        return this == TOP ? ISO : TOP;
    }
}
