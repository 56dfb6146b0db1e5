package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What an actor sees through a wall, it can select and examine but not touch. */
class ReachTest {
    private static final int CHEST = 10;
    private static final int DOOR = 11;

    @ParameterizedTest
    @EnumSource(Interaction.class)
    void aSeeThroughWallStopsEveryActionThatNeedsReach(Interaction interaction) {
        Plan plan = new Plan()
                .square(0, 3, '.')
                .object(glassAt(32))
                .object(CHEST, 1, 0, 0, new Role.Scenery())
                .object(DOOR, 1, 2, 0, new Role.Door(false, null));
        Stage stage = new Stage(plan).join(A, 0, 1, 0).join(B, 1, 1, 0);
        boolean needsReach = interaction != Interaction.TARGET && interaction != Interaction.EXAMINE;

        assertThat(List.of(
                        stage.onActor(A, interaction, B),
                        stage.onObject(A, interaction, CHEST),
                        stage.onObject(A, interaction, DOOR)))
                .containsOnly(needsReach ? "out_of_reach" : "ok");
        assertThat(stage.onObject(B, interaction, CHEST)).isEqualTo("ok");
    }

    @Test
    void anObjectInAWallIsReachedFromTheNearerSide() {
        Plan plan = new Plan()
                .level(0, "...")
                .object(CHEST, 1, 0, 0, new Role.Scenery())
                .object(Plan.spine(1, 0, new Role.Wall(20, true), 56, -50, 56, 80));
        Stage stage = new Stage(plan).join(A, 0, 0, 0).join(B, 2, 0, 0);

        assertThat(stage.onObject(A, Interaction.USE, CHEST)).isEqualTo("ok");
        assertThat(stage.onObject(B, Interaction.USE, CHEST)).isEqualTo("out_of_reach");
    }

    @Test
    void aLargeActorIsReachedWhereverAWallLeavesItOpen() {
        Plan plan = new Plan().square(0, 3, '.').object(Plan.spine(1, 0, new Role.Wall(2, true), 32, 0, 32, 24));
        Stage stage = new Stage(plan).join(A, 0, 0, 0).npc(B, 1, 0, 0, 2);

        assertThat(List.of(stage.onActor(A, Interaction.STRIKE, B), stage.onActor(B, Interaction.STRIKE, A)))
                .containsOnly("ok");
    }

    @Test
    void nobodyReachesBetweenTwoSolidCellsThatMeetAtACorner() {
        Stage stage =
                new Stage(new Plan().level(0, ".=", "=.")).join(A, 0, 0, 0).join(B, 1, 1, 0);

        assertThat(stage.onActor(A, Interaction.STRIKE, B)).isEqualTo("out_of_reach");
        assertThat(stage.set(1, 0, 0, '.').onActor(A, Interaction.STRIKE, B)).isEqualTo("ok");
    }

    @Test
    void aVerticalRuleReachesOverAWallButNotThroughOneOnBothLevels() {
        GameRules reachesUp = new GameRules() {
            @Override
            public boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox cells, int z) {
                return true;
            }
        };
        Plan plan = new Plan().level(0, "..").level(1, "__").object(glassAt(32));
        Stage stage =
                new Stage(plan, SimSettings.DEFAULT, reachesUp).join(A, 0, 0, 0).joinFlying(B, 1, 0, 1);
        assertThat(stage.onActor(A, Interaction.STRIKE, B)).isEqualTo("ok");

        stage.run(new SimInput.ObjectPut(Plan.spine(2, 1, new Role.Wall(2, true), 32, -50, 32, 150)));
        assertThat(stage.onActor(A, Interaction.STRIKE, B)).isEqualTo("out_of_reach");
    }

    private static MapObject glassAt(int xUnits) {
        return Plan.spine(1, 0, new Role.Wall(2, true), xUnits, -50, xUnits, 150);
    }
}
