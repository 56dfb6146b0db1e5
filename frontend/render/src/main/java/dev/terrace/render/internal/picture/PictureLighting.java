package dev.terrace.render.internal.picture;

import static java.util.Objects.requireNonNull;

import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.light.LightMapper;
import dev.terrace.render.internal.light.PointLight;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Lights the parts of an excerpt as they are painted. */
final class PictureLighting {
    private final MapExcerpt excerpt;
    private final PictureRequest request;
    private final List<PointLight> lamps = new ArrayList<>();
    private final Long2ObjectMap<ChunkTraits> traits = new Long2ObjectOpenHashMap<>();
    private final LightMapper lightMapper = new LightMapper(this::flags);
    private final boolean anyDark;

    PictureLighting(MapExcerpt excerpt, PictureRequest request, List<MapObject> objects) {
        this.excerpt = excerpt;
        this.request = request;
        this.anyDark = excerpt.levels().stream().anyMatch(this::isDark);
        PointLight.collect(objects, lamps);
    }

    void findLamps(ChunkPos pos) {
        if (anyDark) {
            PointLight.collect(pos, traitsOf(pos, requireNonNull(excerpt.level(pos.z()))), lamps);
        }
    }

    /** Fills a scene's light for the cells of these chunks. */
    void light(Scene scene, List<ChunkPos> positions) {
        traits.clear();
        for (Level level : excerpt.levels()) {
            LightMap map = scene.light(level.z());
            map.fill(Argb.WHITE);
            if (isDark(level)) {
                positions.stream()
                        .filter(pos -> pos.z() == level.z())
                        .map(MapExcerpt::cellsOf)
                        .reduce(CellBox::union)
                        .map(box -> new CellBox(box.minX() - 1, box.minY() - 1, box.maxX() + 1, box.maxY() + 1))
                        .ifPresent(box -> lightMapper.light(
                                map,
                                box,
                                level.z(),
                                LightMapper.ambient(level.policy().ambientLight()),
                                lamps));
            }
            map.multiply(LightMapper.haze(request.view(), excerpt.top().z() - level.z()));
        }
    }

    private boolean isDark(Level level) {
        return !request.onlyTiles() && level.policy().ambientLight() < Policy.DAYLIGHT;
    }

    private int flags(int x, int y, int z) {
        long key = ChunkPos.keyContaining(x, y, z);
        ChunkTraits known = traits.get(key);
        if (known == null) {
            Level level = excerpt.level(z);
            if (level == null || Math.max(Math.abs(x), Math.abs(y)) > WorldLimits.MAX_COORDINATE_CELLS) {
                return 0;
            }
            known = traitsOf(ChunkPos.fromKey(key), level);
            traits.put(key, known);
        }
        return known.flags(ChunkPos.cellIndex(x, y));
    }

    private ChunkTraits traitsOf(ChunkPos pos, Level level) {
        return new ChunkTraits(pos, excerpt.chunk(pos), level, excerpt.types());
    }
}
