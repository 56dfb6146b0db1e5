package dev.terrace.store.internal.media;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.List;

/** What a description says of a sprite besides its frames. {@link GameSprite} explains the parts. */
record SpriteOptions(int cellPx, Turning turning, Direction points, Traits tileTraits) {
    static final SpriteOptions DEFAULT = new SpriteOptions(0, Turning.NONE, Direction.E, Traits.GROUND);
    static final List<String> KEYS = List.of("cell", "turn", "points", "tile");

    /** These options, changed by those that a JSON object gives. */
    SpriteOptions with(JsonValue json) {
        JsonValue word = json.get("points");
        Direction way = word.isMissing() ? points : AnimationNames.direction(word.text());
        if (way == null) {
            throw word.mismatch("up, right, down or left");
        }
        return new SpriteOptions(
                json.get("cell").whole(1, MediaLimits.MAX_SHEET_SIDE_PX, cellPx),
                json.get("turn").constant(turning),
                way,
                json.get("tile").isMissing() ? tileTraits : traitsOf(json.get("tile")));
    }

    private static Traits traitsOf(JsonValue tile) {
        tile.allowOnly(List.of("floor", "terrain", "solid", "opaque", "light"));
        JsonValue terrain = tile.get("terrain");
        boolean floor = tile.get("floor").flag(true);
        if (!floor && !terrain.isMissing()) {
            throw terrain.mismatch("left out of a tile that is no floor");
        }
        return (floor ? Traits.NONE.withFloor(terrain.constant(Terrain.LAND)) : Traits.NONE)
                .withSolid(tile.get("solid").flag(false))
                .withOpaque(tile.get("opaque").flag(false))
                .withLight(tile.get("light").whole(0, WorldLimits.MAX_LIGHT_RADIUS_CELLS, 0));
    }
}
