package dev.terrace.desktop.game;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Sprite;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the world is drawn, and where things were on the screen in the last picture. Frame thread only. */
public interface ClientView {
    /**
     * Draws the actors whose appearance has the sprite's name with it. The built-in sprites are there from the start,
     * and one of the same name is replaced.
     *
     * @param sheets all that its pictures are cut from
     */
    void addSprite(Sprite sprite, SpriteSheet... sheets);

    /**
     * Sets what names each actor's sprite in each frame, in place of {@link SeenActor#appearance}. A name that no sprite
     * has is drawn as {@code player}.
     */
    void chooseSprites(Function<SeenActor, String> chooser);

    boolean isIsometric();

    /** It starts top-down. */
    void setIsometric(boolean isometric);

    /** Zooms in by some steps, or out if they are negative. */
    void zoomBy(int steps);

    /** The way in the world that points this way on the screen, or null for 0, 0. x grows right and y down. */
    @Nullable
    Direction directionOf(int screenX, int screenY);

    /** The place on the floor of the level in view. */
    Point pointAt(ScreenPoint point);

    /** The cell of the level in view. */
    CellPos cellAt(ScreenPoint point);

    /** The actor that is drawn in front there, or null. */
    @Nullable
    SeenActor actorAt(ScreenPoint point);

    /** Where a place on a level's floor is, which may be off the screen. */
    ScreenPoint locate(Point place, int z);

    /** The middle of the top edge of an actor's picture, or null if it is not on the screen. */
    @Nullable
    ScreenPoint topOf(SeenActor actor);
}
