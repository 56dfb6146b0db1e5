package dev.terrace.render.internal.quad;

/** A rectangle of pixels that grows to include the points that it is given. It starts empty. */
public final class PixelBox {
    private double left = Double.POSITIVE_INFINITY;
    private double top = Double.POSITIVE_INFINITY;
    private double right = Double.NEGATIVE_INFINITY;
    private double bottom = Double.NEGATIVE_INFINITY;

    public void clear() {
        left = Double.POSITIVE_INFINITY;
        top = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        bottom = Double.NEGATIVE_INFINITY;
    }

    public void include(double x, double y) {
        left = x < left ? x : left;
        top = y < top ? y : top;
        right = x > right ? x : right;
        bottom = y > bottom ? y : bottom;
    }

    /** Grows to include another box, moved by dx and dy. */
    public void include(PixelBox other, double dx, double dy) {
        if (!other.isEmpty()) {
            include(other.left + dx, other.top + dy);
            include(other.right + dx, other.bottom + dy);
        }
    }

    public void clipTo(PixelBox other) {
        left = Math.max(left, other.left);
        top = Math.max(top, other.top);
        right = Math.min(right, other.right);
        bottom = Math.min(bottom, other.bottom);
    }

    public boolean isEmpty() {
        return left > right || top > bottom;
    }

    public boolean contains(double x, double y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    public double left() {
        return left;
    }

    public double top() {
        return top;
    }

    public double right() {
        return right;
    }

    public double bottom() {
        return bottom;
    }
}
