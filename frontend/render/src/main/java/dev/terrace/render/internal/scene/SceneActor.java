package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.world.space.Direction;

/** One actor as it is drawn in one frame. {@link ActorMesher} hands these out and reuses them. */
public final class SceneActor {
    /** An id that the caller chooses, to recognise the actor by. */
    public int id;

    /** The top-left corner of its footprint, in subunits. */
    public long x;

    public long y;
    public int z;

    /** How far the actor is above its level, in levels, while it glides from another. It is negative below. */
    public double glide;

    /** The level that its shadow falls on. */
    public int shadowZ;

    public int sizeCells;
    public Direction facing = Direction.S;
    public boolean walking;
    public boolean flying;

    /** Whether a game's sprite is drawn with left and right swapped. */
    public boolean mirrored;

    /** The way that a sprite which turns points in the world, clockwise from east. */
    public double headingRadians;

    /** The light in its cell. */
    public int tintArgb;

    /** The colour of a ring around its feet, or 0 for none. */
    public int ringArgb;

    /** Whether it shows faintly through whatever hides it. */
    public boolean showsThrough;

    final PixelBox bounds = new PixelBox();
    long key;

    /** The rectangle in which the actor was drawn, in screen pixels. */
    public PixelBox bounds() {
        return bounds;
    }

    void reset() {
        glide = 0;
        sizeCells = 1;
        facing = Direction.S;
        walking = false;
        flying = false;
        mirrored = false;
        headingRadians = 0;
        tintArgb = Argb.WHITE;
        ringArgb = 0;
        showsThrough = false;
    }
}
