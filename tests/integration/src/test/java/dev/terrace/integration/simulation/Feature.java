package dev.terrace.integration.simulation;

import java.util.EnumSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A part of the product that a run may use. Each seed draws its own set, so that a run stays short and no two are alike. */
enum Feature {
    WALLS(WallPlay::new),
    FREE_MOVEMENT(FreeMovementPlay::new),
    FLIGHT(FlightPlay::new),
    PRIVATE_LEVELS(VaultPlay::new),
    PORTALS(PortalPlay::new),
    INSTANCES(InstancePlay::new),
    SCRIPTS(ScriptPlay::new),
    IMPORTS(ImportPlay::new),
    PROJECTILES(ProjectilePlay::new),
    PANELS(PanelPlay::new),
    GUEST_KEYS(GuestPlay::new),
    POWER_CUTS(UploadPlay::new);

    @SuppressWarnings("ImmutableEnumChecker") // It is a constructor.
    private final Function<PlayContext, FeaturePlay> play;

    Feature(Function<PlayContext, FeaturePlay> play) {
        this.play = play;
    }

    /** Each is drawn with even odds. */
    static Set<Feature> drawnBy(long seed) {
        RandomGenerator random = new SplittableRandom(~seed);
        Set<Feature> drawn = EnumSet.allOf(Feature.class);
        drawn.removeIf(feature -> random.nextBoolean());
        return drawn;
    }

    FeaturePlay playIn(PlayContext context) {
        return play.apply(context);
    }
}
