package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.scene.ActorSurroundings;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Sprite;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers for the actors of a {@link LiveScene}, from the terrain that it draws. */
final class LiveSurroundings implements ActorSurroundings {
    private final KnownMap map;
    private final SceneCamera camera;
    private final ShownLevels levels;
    private final LiveTiles tiles;
    private final LevelLookDefaults art;
    private final TerrainOcclusion cover;
    private final Set<Sprite> builtIn = Collections.newSetFromMap(new IdentityHashMap<>());

    LiveSurroundings(
            KnownMap map,
            SceneCamera camera,
            ShownLevels levels,
            LiveTiles tiles,
            LevelLookDefaults art,
            SpriteSet builtIn) {
        this.map = map;
        this.camera = camera;
        this.levels = levels;
        this.tiles = tiles;
        this.art = art;
        this.builtIn.addAll(builtIn.sprites());
        cover = new TerrainOcclusion(map, levels);
    }

    @Override
    public boolean isPlaceDrawn(SceneActor actor) {
        int x = cellAtMiddle(actor.x);
        int y = cellAtMiddle(actor.y);
        return tiles.isDrawn(x, y, actor.z, actor.shadowZ)
                && (actor.flying || !levels.cutaway().removes(x, y, actor.z));
    }

    @Override
    public boolean covers(SceneActor actor) {
        return cover.covers(actor, camera.projection());
    }

    @Override
    public double scaleOf(SceneActor actor, @Nullable Sprite sprite) {
        Level level = map.definitions().level(actor.z);
        return level == null ? 1 : art.actorScale(level, builtIn.contains(sprite));
    }

    private static int cellAtMiddle(long edgeSubunits) {
        return (int) Math.floorDiv(edgeSubunits + Point.SUBUNITS_PER_CELL / 2, Point.SUBUNITS_PER_CELL);
    }
}
