package dev.terrace.desktop.internal.view;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts the actors in sight into a scene. A figure's id is its actor's. */
final class ActorFigures {

    private static final int TARGET_RING = 0xFFFFC845;

    /** What is kept of an actor from frame to frame. */
    private static final class Motion {
        @Nullable
        RemoteActor actor;

        double level;
    }

    private final GameClient client;
    private final Map<String, Sprite> sprites = new HashMap<>();
    private final String usual;
    private final List<Motion> motionsById = new ArrayList<>();
    private Function<RemoteActor, String> chooser = RemoteActor::appearance;

    ActorFigures(GameClient client, List<Sprite> sprites) {
        this.client = client;
        add(sprites);
        usual = sprites.get(0).name();
    }

    void add(List<Sprite> more) {
        more.forEach(sprite -> sprites.put(sprite.name(), sprite));
    }

    void chooseWith(Function<RemoteActor, String> chooser) {
        this.chooser = chooser;
    }

    /** The left of an actor's footprint as it is drawn, in subunits. */
    static long xOf(RemoteActor actor, long nowNanos) {
        return (long) actor.x() * Point.SUBUNITS_PER_CELL
                + Math.round(actor.offsetXCells(nowNanos) * Point.SUBUNITS_PER_CELL);
    }

    static long yOf(RemoteActor actor, long nowNanos) {
        return (long) actor.y() * Point.SUBUNITS_PER_CELL
                + Math.round(actor.offsetYCells(nowNanos) * Point.SUBUNITS_PER_CELL);
    }

    void addTo(Scene scene, ShownLevels levels, long nowNanos, double seconds) {
        List<RemoteActor> actors = client.actors().all();
        RemoteActor target = client.target();
        for (int i = 0; i < actors.size(); i++) {
            RemoteActor actor = actors.get(i);
            if (actor.z() < levels.lowest() || (levels.seesAll() && actor.z() > levels.top() && !actor.flying())) {
                continue;
            }
            SceneActor figure = scene.actors().next();
            figure.id = actor.id();
            figure.x = xOf(actor, nowNanos);
            figure.y = yOf(actor, nowNanos);
            figure.z = actor.z();
            figure.glide = levelOf(actor, seconds) - actor.z();
            figure.shadowZ = floorUnder(actor, levels.lowest());
            figure.sizeCells = actor.sizeCells();
            figure.facing = actor.facing();
            figure.walking = actor.isMoving(nowNanos);
            figure.flying = actor.flying();
            figure.tintArgb = lightOn(figure, scene.light(actor.z()));
            boolean own = actor.id() == Protocol.OWN_ACTOR_ID;
            figure.ringArgb = actor.equals(target) && !own ? TARGET_RING : 0;
            figure.showsThrough = actor.equals(target) || own;
            scene.actors().add(figure, sprites.getOrDefault(chooser.apply(actor), requireNonNull(sprites.get(usual))));
        }
    }

    private double levelOf(RemoteActor actor, double seconds) {
        while (motionsById.size() <= actor.id()) {
            motionsById.add(new Motion());
        }
        Motion motion = motionsById.get(actor.id());
        boolean glides = actor.equals(motion.actor) && Math.abs(motion.level - actor.z()) <= SimLimits.MAX_DEPTH_LEVELS;
        motion.actor = actor;
        motion.level = glides ? Easing.toward(motion.level, actor.z(), seconds) : actor.z();
        return motion.level;
    }

    private int floorUnder(RemoteActor actor, int lowest) {
        int z = actor.z();
        while (actor.flying()
                && z > lowest
                && !CellFlags.closesBoundary(client.map().flags(actor.x(), actor.y(), z))) {
            z--;
        }
        return z;
    }

    private static int lightOn(SceneActor figure, LightMap light) {
        if (light.isUniform()) {
            return light.texel(0, 0);
        }
        double half = figure.sizeCells / 2.0;
        return light.sample(
                (double) figure.x / Point.SUBUNITS_PER_CELL + half - light.minX(),
                (double) figure.y / Point.SUBUNITS_PER_CELL + half - light.minY());
    }
}
