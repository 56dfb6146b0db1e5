package dev.terrace.play.internal.view;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.media.AnimatedSprite;
import dev.terrace.client.internal.shot.RemoteProjectile;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.scene.ProjectileMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import java.util.List;

/** Adds the projectiles in flight to a scene. They are not dimmed by the light, since a player must be able to dodge them. */
record LiveProjectiles(GameClient client) {
    void addTo(Scene scene, ShownLevels levels) {
        List<RemoteProjectile> projectiles = client.projectiles().all();
        for (int i = 0; i < projectiles.size(); i++) {
            if (projectiles.get(i).z() >= levels.lowest()) {
                add(scene, projectiles.get(i));
            }
        }
    }

    private void add(Scene scene, RemoteProjectile projectile) {
        Point at = projectile.position();
        ProjectileMesher plain = scene.actors().projectiles();
        AnimatedSprite animated = client.animations().find(projectile.sprite());
        if (projectile.impactProgress() > 0) {
            plain.addImpact(at, projectile.z(), projectile.velocity(), projectile.impactProgress());
        } else if (animated == null
                || client.map().images().get(animated.sprite().image()) == null) {
            plain.addBolt(at, projectile.z(), projectile.velocity());
        } else {
            Picture still = requireNonNull(
                            animated.find(AnimationNames.FLY, animated.sprite().points()))
                    .stillAt(scene.timeMs());
            scene.actors()
                    .addCentred(
                            animated.sprite(),
                            still,
                            at.x(),
                            at.y(),
                            projectile.z(),
                            projectile.velocity(),
                            Argb.WHITE);
        }
    }
}
