package dev.terrace.client.internal.media;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The game's sprites in motion: on actors, and as effects. Frame thread only. */
public final class Animations {
    static final long NANOS_PER_MS = 1_000_000;

    private final KnownMap map;
    private final Map<String, AnimatedSprite> sprites = new HashMap<>();
    private final List<@Nullable ActorAnimator> animatorsById = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();

    public Animations(KnownMap map) {
        this.map = map;
    }

    /**
     * The game's sprite of this name, or null. After its file is saved, the old version is given until the image of the
     * new one has arrived, so that nothing blinks.
     */
    @SuppressWarnings("ReferenceEquality") // A changed sprite is a new object, and comparing deeply is slow.
    public @Nullable AnimatedSprite find(String name) {
        GameSprite latest = map.sprites().find(name);
        if (latest == null) {
            return null;
        }
        AnimatedSprite known = sprites.get(name);
        if (known == null || (known.sprite() != latest && hasImage(latest))) {
            known = new AnimatedSprite(latest);
            sprites.put(name, known);
        }
        return known;
    }

    public ActorAnimator of(RemoteActor actor) {
        while (animatorsById.size() <= actor.id()) {
            animatorsById.add(null);
        }
        ActorAnimator animator = animatorsById.get(actor.id());
        if (animator == null || !animator.isOf(actor)) {
            animator = new ActorAnimator(actor);
            animatorsById.set(actor.id(), animator);
        }
        return animator;
    }

    /** The effects that are playing or about to, oldest first. The caller must not change the list. */
    public List<Effect> effects() {
        return effects;
    }

    public void addEffect(String sprite, Point at, int z, long nowNanos) {
        if (effects.size() == MediaLimits.MAX_LIVE_EFFECTS) {
            effects.remove(0);
        }
        effects.add(new Effect(sprite, at, z, nowNanos));
    }

    public void update(long nowNanos) {
        for (int i = effects.size() - 1; i >= 0; i--) {
            if (effects.get(i).advance(this, nowNanos)) {
                effects.remove(i);
            }
        }
    }

    /** Forgets the last map. */
    public void clear() {
        sprites.clear();
        animatorsById.clear();
        effects.clear();
    }

    @Nullable
    AnimatedSprite findWithImage(String name) {
        AnimatedSprite found = find(name);
        return found != null && hasImage(found.sprite()) ? found : null;
    }

    private boolean hasImage(GameSprite sprite) {
        return map.images().get(sprite.image()) != null;
    }
}
