package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.ChunkSlot;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.light.LightMapper;
import dev.terrace.render.internal.light.PointLight;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a scene's light: darkness and lamps, haze on lower levels, and the dimming of what is only remembered. */
final class LevelLights {
    private static final int REMEMBERED = 0xFF707688;

    /**
     * The least ambient light that is drawn, so that in the dark what is in sight still differs from what is only
     * remembered.
     */
    private static final int LEAST_AMBIENT = 44;

    private static final int OPAQUE = 0xFF000000;
    private static final int FAINT = 0xFF808080;
    private static final int DARK_SIGHT_AMBIENT = 150;

    /** The lit box moves in steps of this size, so that panning seldom changes it. */
    private static final int BOX_STEP_CELLS = 16;

    private final GameClient client;
    private final KnownMap map;
    private final LightMapper lightMapper;
    private final List<PointLight> lamps = new ArrayList<>();
    private final ChangeDetector inputs = new ChangeDetector();

    private boolean daylight;
    private long nowNanos;

    LevelLights(GameClient client) {
        this.client = client;
        map = client.map();
        lightMapper = new LightMapper(map::flags);
    }

    void setDaylight(boolean daylight) {
        this.daylight = daylight;
    }

    /** Does nothing, and allocates nothing, unless something that light depends on has changed. */
    void update(Scene scene, CameraController cameraController, ShownLevels levels, RemoteActor self, long nowNanos) {
        this.nowNanos = nowNanos;
        int reach =
                roundDown(Math.min(scene.camera().reachCells(), PlayLimits.MAX_LIGHT_REACH_CELLS)) + 3 * BOX_STEP_CELLS;
        int x = roundDown(cameraController.cellX());
        int y = roundDown(cameraController.cellY());
        ViewMode view = scene.camera().projection().view();
        inputs.begin()
                .add(x)
                .add(y)
                .add(cameraController.z())
                .add(reach)
                .add(levels.lowest())
                .add(levels.highest());
        inputs.add(view == ViewMode.ISO)
                .add(daylight)
                .add(levels.seesAll())
                .add(map.definitions().version());
        boolean varies = false;
        for (int z = levels.lowest(); z <= levels.highest(); z++) {
            inputs.add(ambientArgb(z));
            varies |= isDark(z) || isFogged(z, levels);
        }
        if (varies) {
            addLocalInputs(self);
        }
        if (inputs.changed()) {
            findLamps(varies);
            CellBox box = new CellBox(x - reach, y - reach, x + reach, y + reach);
            for (int z = levels.lowest(); z <= levels.highest(); z++) {
                fill(scene.light(z), box, z, isFogged(z, levels) ? new OwnSight(client, self) : null);
                scene.light(z).multiply(LightMapper.haze(view, cameraController.z() - z));
                if (daylight && z < cameraController.z()) {
                    scene.light(z).multiply(FAINT);
                }
            }
        }
    }

    private void addLocalInputs(RemoteActor self) {
        inputs.add(map.chunks().version())
                .add(map.objects().version())
                .add(map.walls().version())
                .add(client.player().state().darkSight());
        List<RemoteActor> actors = client.actors().all();
        for (int i = 0; i < actors.size(); i++) {
            RemoteActor actor = actors.get(i);
            if (actor.hasLantern() || actor.id() == self.id()) {
                inputs.add(actor.x()).add(actor.y()).add(actor.z()).add(actor.hasLantern());
            }
        }
    }

    private void fill(LightMap light, CellBox box, int z, @Nullable OwnSight sight) {
        if (sight == null && !isDark(z)) {
            light.fill(Argb.WHITE);
            return;
        }
        lightMapper.light(light, box, z, ambientArgb(z), lamps);
        boolean byRadius = policyOf(z).fog() == Fog.RADIUS;
        for (int y = box.minY(); sight != null && y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                if (!(byRadius ? sight.isInScope(x, y) && !sight.isBehindWall(x, y) : sight.sees(x, y, z))) {
                    light.multiply(x, y, REMEMBERED);
                }
            }
        }
    }

    private void findLamps(boolean needed) {
        lamps.clear();
        if (!needed) {
            return;
        }
        for (ChunkSlot slot : map.chunks().slots()) {
            KnownChunk content = slot.content();
            if (content != null) {
                PointLight.collect(slot.pos(), content.traits(), lamps);
            }
        }
        PointLight.collect(map.objects().all(), lamps);
        for (RemoteActor actor : client.actors().all()) {
            if (actor.hasLantern()) {
                lamps.add(new PointLight(actor.x(), actor.y(), actor.z(), SimSettings.DEFAULT.lanternRadiusCells()));
            }
        }
    }

    private boolean isDark(int z) {
        return ambientArgb(z) != Argb.WHITE;
    }

    private int ambientArgb(int z) {
        if (daylight) {
            return Argb.WHITE;
        }
        int least = client.player().state().darkSight() ? DARK_SIGHT_AMBIENT : LEAST_AMBIENT;
        return Argb.multiply(
                LightMapper.ambient(Math.max(least, map.lights().levelAt(z, nowNanos))),
                OPAQUE | map.lights().tintRgbAt(z, nowNanos));
    }

    private boolean isFogged(int z, ShownLevels levels) {
        return policyOf(z).fog() != Fog.OPEN && !levels.seesAll();
    }

    private Policy policyOf(int z) {
        Level level = map.definitions().level(z);
        return level == null ? Policy.DEFAULT : level.policy();
    }

    private static int roundDown(int cells) {
        return Math.floorDiv(cells, BOX_STEP_CELLS) * BOX_STEP_CELLS;
    }
}
