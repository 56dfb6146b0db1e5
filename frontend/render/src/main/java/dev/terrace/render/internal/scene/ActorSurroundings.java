package dev.terrace.render.internal.scene;

import dev.terrace.world.tile.Sprite;
import org.jspecify.annotations.Nullable;

/** What an {@link ActorMesher} must know of the terrain that its actors stand in. */
public interface ActorSurroundings {
    /** For a scene in which every actor is drawn at its own size, and nothing hides one. */
    ActorSurroundings NONE = new ActorSurroundings() {};

    /** Whether the place where an actor stands is drawn. An actor is left out until it is. */
    default boolean isPlaceDrawn(SceneActor actor) {
        return true;
    }

    /** Whether a roof, a wall or an overhead layer is drawn in front of an actor. */
    default boolean covers(SceneActor actor) {
        return false;
    }

    /** The factor by which a sprite is enlarged on an actor's level. The sprite is null if it is one from the server. */
    default double scaleOf(SceneActor actor, @Nullable Sprite sprite) {
        return 1;
    }
}
