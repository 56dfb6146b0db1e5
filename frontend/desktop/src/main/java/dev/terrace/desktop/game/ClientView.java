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
     * Adds a sprite, which is drawn for the actors whose appearance is its name. The built-in sprites are there from
     * the start, and a sprite of the same name is replaced.
     *
     * @param sheets all the sheets that its pictures are cut from
     */
    void addSprite(Sprite sprite, SpriteSheet... sheets);

    /**
     * Sets a function that names each actor's sprite in each frame, in place of {@link SeenActor#appearance}. A name
     * that no sprite has is drawn as {@code player}.
     */
    void chooseSprites(Function<SeenActor, String> chooser);

    boolean isIsometric();

    /** Switches between the isometric and the top-down view. The view is top-down at first. */
    void setIsometric(boolean isometric);

    /** Zooms in by some steps, or out if they are negative. */
    void zoomBy(int steps);

    /** The place in the middle of the view, on the level in view. */
    Point cameraPosition();

    /**
     * Holds the camera over a place, until {@link #followPlayer} is called or the player leaves the map. It stays on the
     * player's level. Terrain is fetched as far as the server's view distance allows, but actors are still seen from
     * where the player stands.
     */
    void lookAt(Point place);

    /** Moves the camera by points of the screen, as for a drag, and holds it there as {@link #lookAt} does. */
    void panBy(float x, float y);

    /** Makes the camera follow the player, as it does at first. */
    void followPlayer();

    /**
     * The direction in the world that points along the given axes of the screen, or null for 0, 0. On the screen, x
     * grows to the right and y downwards.
     */
    @Nullable
    Direction directionOf(int screenX, int screenY);

    /** The position under a point of the screen, on the floor of the level in view. */
    Point pointAt(ScreenPoint point);

    /** The cell under a point of the screen, on the level in view. */
    CellPos cellAt(ScreenPoint point);

    /** The frontmost actor that is drawn at a point of the screen, or null. */
    @Nullable
    SeenActor actorAt(ScreenPoint point);

    /** The point of the screen at which a place on a level's floor is drawn. It may be off the screen. */
    ScreenPoint locate(Point place, int z);

    /** The middle of the top edge of an actor's picture, or null if it is not on the screen, is behind a roof or a wall, or waits for its ground to be drawn. */
    @Nullable
    ScreenPoint topOf(SeenActor actor);
}
