package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.VerticalRule;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's rules of sight and of reach, as the simulation asks for them. */
final class SightAndReachRules implements GameRules {
    private record SightRule(String reason, BiPredicate<? super ActorHandle, ? super ActorHandle> allows) {}

    private record Reach(ActionType action, VerticalRule rule) {}

    private final ActorRegistry registry;
    private final GameCodeRunner runner;
    private final Function<String, GameMap> maps;
    private final RegistrationList<SightRule> sightRules = new RegistrationList<>();
    private final RegistrationList<Reach> reaches = new RegistrationList<>();

    SightAndReachRules(ActorRegistry registry, GameCodeRunner runner, Function<String, GameMap> maps) {
        this.maps = maps;
        this.registry = registry;
        this.runner = runner;
    }

    Registration addSightRule(String reason, BiPredicate<? super ActorHandle, ? super ActorHandle> allows) {
        return sightRules.add(new SightRule(reason, allows));
    }

    Registration addVerticalRule(ActionType action, VerticalRule rule) {
        return reaches.add(new Reach(action, rule));
    }

    boolean hasVerticalRule() {
        return !reaches.isEmpty();
    }

    @Override
    public boolean limitsSight() {
        return !sightRules.isEmpty();
    }

    @Override
    public boolean allowsSight(SimActor observer, SimActor other) {
        return sightRules.isEmpty() || objectionTo(registry.get(observer.id()), registry.get(other.id())) == null;
    }

    /** The reason of the first rule that hides one from the other, or null. */
    @Nullable
    String objectionTo(@Nullable ActorHandle observer, @Nullable ActorHandle other) {
        if (observer == null || other == null) {
            return "One of them is gone.";
        }
        SightRule broken = sightRules.find(
                rule -> !runner.test("a sight rule", () -> rule.allows().test(observer, other)));
        return broken == null ? null : broken.reason();
    }

    /** This runs no game code, so simulations that run side by side ask it too. They take turns to make handles. */
    @Override
    public synchronized boolean isPrivate(String map, int z) {
        try {
            Level level = maps.apply(map).definition().level(z);
            return level != null && level.policy().admittedOnly();
        } catch (TerraceException goneOrUnreadable) {
            // Nobody gets in by this, since the map applies its own policy to whoever arrives.
            return false;
        }
    }

    @Override
    public boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox cells, int z) {
        if (!(registry.get(actor.id()) instanceof PlayerHandle player)) {
            return false;
        }
        CellPos subject = new CellPos(cells.minX(), cells.minY(), z);
        return null
                != reaches.find(reach -> reach.action().equals(player.online().action())
                        && runner.test("a vertical rule", () -> reach.rule().reaches(player, subject)));
    }
}
