package dev.terrace.sim.internal.light;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.LightSource;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out which cells light sources reach, a chunk at a time, and caches the result. An observer gets no light from
 * anything that is hidden from it, such as an invisible actor, one that the game's rule hides, or a private level
 * that has not admitted it.
 */
public final class LightCache {
    /**
     * An audience is a group of observers who see the same lanterns. These are the two common ones. An invisible
     * observer also sees its own lantern, and so has its id as its audience.
     */
    private static final long SEES_NO_INVISIBLE = Long.MIN_VALUE;

    private static final long SEES_ALL = Long.MAX_VALUE;

    /** The lit cells of one chunk, for the observers who may know the same levels and are in the same audience. */
    private static final class Patch {
        final int minZ;
        final int maxZ;
        final long audience;
        final int[] rows = new int[ChunkPos.SIDE_CELLS];
        long version = -1;
        /** For carried light: the actors whose lanterns it holds, by ascending id. */
        List<Body> carriers = List.of();
        /** The light of only some of those, for observers from whom the game's rule hides the others. */
        final Map<List<Body>, Patch> subsets = new HashMap<>();

        Patch(int minZ, int maxZ, long audience) {
            this.minZ = minZ;
            this.maxZ = maxZ;
            this.audience = audience;
        }

        boolean isLit(int x, int y) {
            return isSet(rows, x, y);
        }
    }

    /** All light in one chunk for one audience, as of one version. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Answer(long key, int minZ, int maxZ, long audience, long version, int[] rows) {}

    private static final int ANSWER_SLOTS = 512;

    private final MapState state;

    /**
     * The latest answers, by a hash of their question. Threads read these without the lock, which they would otherwise take
     * for every pair of actors. That is safe because an answer is immutable, and one that is missed is only made again.
     */
    private final @Nullable Answer[] answers = new Answer[ANSWER_SLOTS];

    private final Long2ObjectOpenHashMap<List<Patch>> fixed = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<List<Patch>> carried = new Long2ObjectOpenHashMap<>();
    private long carriedVersion;

    public LightCache(MapState state) {
        this.state = state;
    }

    /** Whether a cell is reached by any light source that is not hidden from an observer. Any thread may ask. */
    public boolean reaches(Body observer, int x, int y, int z) {
        long key = ChunkPos.keyContaining(x, y, z);
        int minZ = state.levels().lastOpenTo(observer, z, -1);
        int maxZ = state.levels().lastOpenTo(observer, z, 1);
        if (state.game().limitsSight()) {
            return reachesIfAllowed(observer, key, minZ, maxZ, x, y);
        }
        long audience = audienceOf(observer);
        int slot = (int) HashCommon.mix(HashCommon.mix(key) + 31L * minZ + maxZ + audience) & (ANSWER_SLOTS - 1);
        Answer answer = answers[slot];
        if (answer == null
                || answer.key() != key
                || answer.minZ() != minZ
                || answer.maxZ() != maxZ
                || answer.audience() != audience
                || answer.version() != version()) {
            answer = answerFor(observer, key, minZ, maxZ);
            answers[slot] = answer;
        }
        return isSet(answer.rows(), x, y);
    }

    /** Drops the cached light that depends on a chunk that is no longer loaded. */
    public void forget(long chunkKey) {
        int z = ChunkPos.zOf(chunkKey);
        int depth = SimLimits.MAX_DEPTH_LEVELS;
        ChunkRange.around(ChunkRange.cellsOf(chunkKey), WorldLimits.MAX_LIGHT_RADIUS_CELLS, z - depth, z + depth)
                .forEachKey(fixed::remove);
        carried.clear();
        Arrays.fill(answers, null);
    }

    private synchronized Answer answerFor(Body observer, long key, int minZ, int maxZ) {
        int[] ofPlaces = fixedLight(key, minZ, maxZ).rows;
        int[] ofLanterns = carriedLight(key, minZ, maxZ, observer).rows;
        int[] rows = new int[ChunkPos.SIDE_CELLS];
        Arrays.setAll(rows, row -> ofPlaces[row] | ofLanterns[row]);
        return new Answer(key, minZ, maxZ, audienceOf(observer), version(), rows);
    }

    private synchronized boolean reachesIfAllowed(Body observer, long key, int minZ, int maxZ, int x, int y) {
        if (fixedLight(key, minZ, maxZ).isLit(x, y)) {
            return true;
        }
        Patch lanterns = carriedLight(key, minZ, maxZ, observer);
        return lanterns.isLit(x, y)
                && allowedLight(lanterns, key, observer, x, y).isLit(x, y);
    }

    /** It grows whenever any light may have changed. */
    private long version() {
        return state.cells().version() + state.bodies().lanternsVersion();
    }

    private static boolean isSet(int[] rows, int x, int y) {
        return (rows[y & (ChunkPos.SIDE_CELLS - 1)] >>> (x & (ChunkPos.SIDE_CELLS - 1)) & 1) != 0;
    }

    private Patch fixedLight(long key, int minZ, int maxZ) {
        LoadedCells cells = state.cells();
        Patch patch = patch(fixed, key, minZ, maxZ, SEES_ALL);
        if (patch.version != cells.version()) {
            ChunkRange near =
                    ChunkRange.around(ChunkRange.cellsOf(key), WorldLimits.MAX_LIGHT_RADIUS_CELLS, minZ, maxZ);
            if (cells.opticsVersion(near) > patch.version) {
                List<LightSource> sources = new ArrayList<>();
                near.forEachKey(neighbour -> sources.addAll(cells.lightsIn(neighbour)));
                fill(patch, key, sources);
            }
            patch.version = cells.version();
        }
        return patch;
    }

    private Patch carriedLight(long key, int minZ, int maxZ, Body observer) {
        long version = version();
        if (version != carriedVersion) {
            carried.clear();
            carriedVersion = version;
        }
        Patch patch = patch(carried, key, minZ, maxZ, audienceOf(observer));
        if (patch.version != version) {
            patch.carriers = carriersNear(key, minZ, maxZ, observer);
            fill(patch, key, lanternsOf(patch.carriers));
            patch.version = version;
        }
        return patch;
    }

    /**
     * The light of those lanterns near a cell whose carriers the game lets an observer see. The game is asked each time,
     * because its rule may depend on anything.
     */
    private Patch allowedLight(Patch all, long key, Body observer, int x, int y) {
        // A wall can shift a lantern's light into the next cell.
        int reachCells = state.settings().lanternRadiusCells() + 1;
        List<Body> allowed = all.carriers.stream()
                .filter(body -> Math.abs(body.eyeX() - x) <= reachCells && Math.abs(body.eyeY() - y) <= reachCells)
                .filter(body -> body.equals(observer) || state.game().allowsSight(observer, body))
                .toList();
        return allowed.size() == all.carriers.size()
                ? all
                : all.subsets.computeIfAbsent(allowed, carriers -> {
                    Patch some = new Patch(all.minZ, all.maxZ, all.audience);
                    fill(some, key, lanternsOf(carriers));
                    return some;
                });
    }

    private static long audienceOf(Body observer) {
        if (observer.has(Status.SEE_INVISIBLE)) {
            return SEES_ALL;
        }
        return observer.has(Status.INVISIBLE) && observer.has(Status.LANTERN) ? observer.id() : SEES_NO_INVISIBLE;
    }

    private List<Body> carriersNear(long key, int minZ, int maxZ, Body observer) {
        int radiusCells = state.settings().lanternRadiusCells();
        int half = ChunkPos.SIDE_CELLS / 2;
        CellBox box = ChunkRange.cellsOf(key);
        List<Body> carriers = new ArrayList<>();
        for (int z = minZ; z <= maxZ; z++) {
            state.bodies().forEachNear(box.minX() + half, box.minY() + half, z, half + radiusCells + 1, body -> {
                if (body.has(Status.LANTERN) && observer.perceives(body)) {
                    carriers.add(body);
                }
            });
        }
        // A replay must ask the game about them in the same order.
        carriers.sort(Comparator.comparingInt(Body::id));
        return carriers;
    }

    private List<LightSource> lanternsOf(List<Body> carriers) {
        return carriers.stream()
                .map(body -> state.walls().cellOnSameSide(body.eye(), body.z()))
                .map(cell -> new LightSource(
                        cell.x(), cell.y(), cell.z(), state.settings().lanternRadiusCells()))
                .toList();
    }

    private void fill(Patch patch, long key, List<LightSource> sources) {
        Arrays.fill(patch.rows, 0);
        if (sources.isEmpty()) {
            return;
        }
        CellBox box = ChunkRange.cellsOf(key);
        LightField field = LightField.spread(state.cells(), this::isWalledOff, box, patch.minZ, patch.maxZ, sources);
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            for (int column = 0; column < ChunkPos.SIDE_CELLS; column++) {
                if (field.strength(box.minX() + column, box.minY() + row, ChunkPos.zOf(key)) > 0) {
                    patch.rows[row] |= 1 << column;
                }
            }
        }
    }

    private boolean isWalledOff(int x, int y, int toX, int toY, int z) {
        return state.walls().existOn(z) && state.walls().hide(Point.centreOf(x, y), Point.centreOf(toX, toY), z);
    }

    private static Patch patch(Long2ObjectOpenHashMap<List<Patch>> cache, long key, int minZ, int maxZ, long audience) {
        List<Patch> patches = cache.computeIfAbsent(key, unused -> new ArrayList<>());
        for (int i = 0; i < patches.size(); i++) {
            Patch patch = patches.get(i);
            if (patch.minZ == minZ && patch.maxZ == maxZ && patch.audience == audience) {
                return patch;
            }
        }
        Patch patch = new Patch(minZ, maxZ, audience);
        patches.add(patch);
        return patch;
    }
}
