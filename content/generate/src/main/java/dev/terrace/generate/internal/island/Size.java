package dev.terrace.generate.internal.island;

/** The sides of a rectangle, in cells. */
public record Size(int width, int height) {
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
