package dev.terrace.client.internal.media;

import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.space.Direction;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses among a sprite's animations, and fills in those that it lacks from those that it has. Immutable. */
public final class AnimatedSprite {
    private static final List<Direction> WAYS = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private final GameSprite sprite;
    private final Animation whole;

    /** For each action, such as {@code attack}, its animation for each of {@link #WAYS}. */
    private final Map<String, List<Animation>> byAction = new HashMap<>();

    AnimatedSprite(GameSprite sprite) {
        this.sprite = sprite;
        whole = Animation.of(sprite.whole());
        Map<String, Animation> named = new HashMap<>();
        sprite.animations().forEach((name, picture) -> named.put(name, Animation.of(picture)));
        for (String name : named.keySet()) {
            // A name with a direction can also be played as it is.
            for (String action : List.of(name, AnimationNames.actionOf(name))) {
                byAction.computeIfAbsent(
                        action,
                        key -> WAYS.stream().map(way -> choose(named, key, way)).toList());
            }
        }
        List<Animation> moving = byAction.getOrDefault(AnimationNames.WALK, byAction.get(AnimationNames.FLY));
        List<Animation> idle = byAction.computeIfAbsent(
                AnimationNames.IDLE,
                key -> moving == null
                        ? Collections.nCopies(WAYS.size(), Animation.of(sprite.resting()))
                        : moving.stream().map(Animation::firstFrame).toList());
        byAction.putIfAbsent(AnimationNames.WALK, idle);
        byAction.putIfAbsent(AnimationNames.FLY, moving == null ? idle : moving);
    }

    public GameSprite sprite() {
        return sprite;
    }

    /** Every frame, in the order of the sheet. */
    public Animation whole() {
        return whole;
    }

    /**
     * An action's animation for a direction on the screen, or null if the sprite has no such action. It always has idle,
     * walk and fly. A diagonal shows the side view, which reads better in motion.
     */
    public @Nullable Animation find(String action, Direction onScreen) {
        List<Animation> ways = byAction.get(action);
        return ways == null ? null : ways.get(onScreen.dx() != 0 ? 2 - onScreen.dx() : 1 + onScreen.dy());
    }

    private static Animation choose(Map<String, Animation> named, String action, Direction way) {
        Animation opposite = way.dx() == 0
                ? null
                : named.get(AnimationNames.facing(action, way.dx() > 0 ? Direction.W : Direction.E));
        return Stream.of(
                        named.get(AnimationNames.facing(action, way)),
                        opposite == null ? null : opposite.inMirror(),
                        named.get(action),
                        named.get(AnimationNames.facing(action, Direction.S)),
                        named.get(AnimationNames.facing(action, Direction.E)),
                        named.get(AnimationNames.facing(action, Direction.W)),
                        named.get(AnimationNames.facing(action, Direction.N)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }
}
