package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.sim.internal.cells.LightSource;
import dev.terrace.sim.internal.light.LightField;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.List;
import org.junit.jupiter.api.Test;

class LightTest {
    @Test
    void theLevelOfTheOneWhoIsSeenDecides() {
        Stage stage = new Stage(new Plan().level(0, "..").level(1, "__").dark(1));
        stage.join(A, 0, 0, 0).joinFlying(B, 1, 0, 1);

        assertThat(stage.sees(B, A)).isTrue();
        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.status(A, Status.DARK_SIGHT, true).sees(A, B)).isTrue();

        stage.status(A, Status.DARK_SIGHT, false)
                .changeMap(plan -> plan.change(1, level -> level.withPolicy(Policy.DEFAULT.withAmbientLight(1))));
        assertThat(stage.sees(A, B)).isTrue();
    }

    @Test
    void aSourceReachesAsFarAsItsRadiusAcrossChunks() {
        Stage stage = new Stage(
                new Plan().level(0, ".".repeat(30) + "*" + ".".repeat(20)).dark(0));
        stage.join(A, 45, 0, 0).join(B, 33, 0, 0).join(C, 34, 0, 0);

        assertThat(stage.sees(A, B)).isTrue();
        assertThat(stage.sees(A, C)).isFalse();
        assertThat(stage.set(31, 0, 0, '#').sees(A, B)).isFalse();
    }

    @Test
    void lightShinesThroughOpenBoundariesOnly() {
        Stage stage = new Stage(
                new Plan().level(0, ".".repeat(20)).level(1, ".".repeat(20)).dark(0));
        stage.join(A, 19, 0, 0).join(B, 0, 0, 0).joinFlying(C, 1, 0, 1).status(C, Status.LANTERN, true);

        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.set(1, 0, 1, '_').sees(A, B)).isTrue();
        assertThat(stage.changeMap(plan -> plan.unlinked(1)).sees(A, B)).isFalse();
    }

    @Test
    void anInvisibleLanternShinesOnlyForThoseWhoSeeItsCarrier() {
        Stage stage = new Stage(new Plan().level(0, "...").dark(0))
                .join(A, 0, 0, 0)
                .join(B, 1, 0, 0)
                .join(C, 2, 0, 0);
        assertThat(stage.status(C, Status.LANTERN, true).sees(A, B)).isTrue();

        assertThat(stage.status(C, Status.INVISIBLE, true).sees(A, B) || stage.sees(A, C))
                .isFalse();
        assertThat(stage.sees(C, B)).isTrue();
        assertThat(stage.status(A, Status.SEE_INVISIBLE, true).sees(A, B) && stage.sees(A, C))
                .isTrue();
    }

    @Test
    void aPrivateLevelLightsNothingForOutsiders() {
        Plan plan = new Plan().level(0, "*..").level(1, "_..").dark(1).admittedOnly(0);
        Stage stage = new Stage(plan).join(A, 2, 0, 1).join(B, 1, 0, 1);

        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.admit(A, 0).sees(A, B)).isTrue();
    }

    @Test
    void aLightObjectShinesUnlessItIsHidden() {
        Stage stage =
                new Stage(new Plan().level(0, "...").dark(0)).join(A, 0, 0, 0).join(B, 1, 0, 0);
        CellPos cell = new CellPos(2, 0, 0);

        stage.run(new SimInput.ObjectPut(MapObject.inCell(1, cell, 0, null, new Role.Light(1))));
        assertThat(stage.sees(A, B)).isTrue();
        assertThat(stage.sees(B, A)).isFalse();
        stage.run(new SimInput.ObjectPut(SightTest.hidden(1, cell, new Role.Light(1))));
        assertThat(stage.sees(A, B)).isFalse();
    }

    @Test
    void aDoorDoesNotBetrayTheLampBehindIt() {
        Plan plan = new Plan().level(0, "...*").dark(0).object(1, 2, 0, 0, new Role.Door(false, null));
        Stage stage = new Stage(plan).join(A, 0, 0, 0);

        assertThat(stage.seesObject(A, 1)).isFalse();
        assertThat(stage.status(A, Status.LANTERN, true).seesObject(A, 1)).isTrue();
    }

    @Test
    void lightFadesRoundCornersButDoesNotSlipBetweenWalls() {
        CellFlagSource diagonalWall = (x, y, z) -> CellFlags.INSIDE | (x + y == 1 ? CellFlags.OPAQUE : 0);
        LightField field =
                LightField.spread(diagonalWall, new CellBox(-2, -2, 2, 2), 0, 0, List.of(new LightSource(0, 0, 0, 4)));

        assertThat(field.strength(0, 0, 0)).isEqualTo(9);
        assertThat(field.strength(1, 0, 0)).as("the wall itself").isEqualTo(7);
        assertThat(field.strength(-1, -1, 0)).isEqualTo(6);
        assertThat(field.strength(1, 1, 0)).isZero();
    }
}
