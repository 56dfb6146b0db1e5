package dev.terrace.play.internal.view;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.media.ActorAnimator;
import dev.terrace.client.internal.media.AnimatedSprite;
import dev.terrace.client.internal.media.Effect;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds the actors and effects in sight to a scene. Each {@link SceneActor} gets the id of its actor. */
final class LiveActors {

    private static final int TARGET_RING = 0xFFFFC845;
    private static final int SELECTED_RING = 0xFF8CEBA5;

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

    LiveActors(GameClient client, List<Sprite> sprites) {
        this.client = client;
        add(sprites);
        usual = sprites.get(0).name();
    }

    void add(List<Sprite> more) {
        more.forEach(sprite -> sprites.put(sprite.name(), sprite));
    }

    /** The client's own sprites by name, with any that are added later. */
    Map<String, Sprite> sprites() {
        return sprites;
    }

    void chooseWith(Function<RemoteActor, String> chooser) {
        this.chooser = chooser;
    }

    /** The x of the left edge of an actor's footprint as it is drawn, in subunits. */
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
        RemoteActor target = client.player().target();
        List<RemoteActor> selection = client.gameInterface().selection();
        for (int i = 0; i < actors.size(); i++) {
            RemoteActor actor = actors.get(i);
            if (actor.z() < levels.lowest() || (levels.seesAll() && actor.z() > levels.top() && !actor.flying())) {
                continue;
            }
            SceneActor sceneActor = scene.actors().next();
            sceneActor.id = actor.id();
            sceneActor.x = xOf(actor, nowNanos);
            sceneActor.y = yOf(actor, nowNanos);
            sceneActor.z = actor.z();
            sceneActor.glide = levelOf(actor, seconds) - actor.z();
            sceneActor.shadowZ = floorUnder(actor, levels.lowest());
            sceneActor.sizeCells = actor.sizeCells();
            sceneActor.facing = actor.facing();
            sceneActor.walking = actor.isMoving(nowNanos);
            sceneActor.flying = actor.flying();
            sceneActor.tintArgb = lightOn(sceneActor, scene.light(actor.z()));
            boolean own = actor.id() == Protocol.OWN_ACTOR_ID;
            sceneActor.ringArgb =
                    actor.equals(target) && !own ? TARGET_RING : selection.contains(actor) ? SELECTED_RING : 0;
            sceneActor.showsThrough = actor.equals(target) || own;
            addSprite(scene, sceneActor, actor, nowNanos);
        }
        addEffects(scene, levels, nowNanos);
    }

    /** The game's sprite on the server comes before one of the same name that the client has. */
    private void addSprite(Scene scene, SceneActor sceneActor, RemoteActor actor, long nowNanos) {
        String name = chooser.apply(actor);
        AnimatedSprite animated = client.animations().find(name);
        if (animated != null) {
            ActorAnimator animator = client.animations().of(actor);
            GameSprite sprite = animated.sprite();
            Picture still = animator.still(animated, scene.camera().projection().onScreen(actor.facing()), nowNanos);
            sceneActor.mirrored = animator.isMirrored();
            if (sprite.turning() != Turning.NONE) {
                sceneActor.headingRadians = animator.headingRadians(sprite.turning(), nowNanos);
            }
            scene.actors().add(sceneActor, sprite, still);
        } else if (!client.map().sprites().isComing(name)) {
            scene.actors().add(sceneActor, sprites.getOrDefault(name, requireNonNull(sprites.get(usual))));
        }
    }

    /** Effects are not dimmed by the light, since most of them are flashes. */
    private void addEffects(Scene scene, ShownLevels levels, long nowNanos) {
        List<Effect> effects = client.animations().effects();
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            AnimatedSprite animated = effect.sprite();
            if (animated != null && effect.z() >= levels.lowest()) {
                Point at = effect.at();
                scene.actors()
                        .addCentred(
                                animated.sprite(),
                                effect.still(nowNanos),
                                at.x(),
                                at.y(),
                                effect.z(),
                                null,
                                Argb.WHITE);
            }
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

    private static int lightOn(SceneActor sceneActor, LightMap light) {
        if (light.isUniform()) {
            return light.texel(0, 0);
        }
        double half = sceneActor.sizeCells / 2.0;
        return light.sample(
                (double) sceneActor.x / Point.SUBUNITS_PER_CELL + half - light.minX(),
                (double) sceneActor.y / Point.SUBUNITS_PER_CELL + half - light.minY());
    }
}
