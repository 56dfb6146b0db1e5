package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InteractionTest {
    private static final int THING = 10;

    @ParameterizedTest
    @EnumSource(names = {"STRIKE", "USE", "PICK_UP", "TALK"})
    void touchingNeedsSightAndReach(Interaction touch) {
        Stage stage = new Stage(new Plan().square(0, 3, '.').square(1, 3, '_'));
        stage.join(A, 0, 0, 0).joinFlying(B, 2, 0, 0).status(B, Status.INVISIBLE, true);

        assertThat(stage.status(A, Status.PARALYZED, true).onActor(A, touch, B)).isEqualTo("paralyzed");
        assertThat(stage.status(A, Status.PARALYZED, false).onActor(A, touch, B))
                .isEqualTo("not_visible");
        assertThat(stage.status(B, Status.INVISIBLE, false).onActor(A, touch, B))
                .isEqualTo("out_of_reach");
        assertThat(stage.teleport(B, 0, 0, 1).onActor(A, touch, B)).isEqualTo("out_of_reach");
        assertThat(stage.teleport(B, 1, 1, 0).onActor(A, touch, B)).isEqualTo("ok");
        assertThat(stage.all(SimEvent.Interacted.class))
                .containsExactly(new SimEvent.Interacted(A, touch, new Subject.Actor(B)));
        assertThat(stage.actor(A).isIdle()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"TARGET", "EXAMINE"})
    void lookingWorksAtAnyDepthEvenWhenParalyzed(Interaction look) {
        Stage stage = new Stage(new Plan().level(0, "....").level(1, "____"));
        stage.join(A, 0, 0, 0).joinFlying(B, 3, 0, 1).status(A, Status.PARALYZED, true);

        assertThat(stage.onActor(A, look, B)).isEqualTo("ok");
        assertThat(List.of(
                        stage.status(B, Status.INVISIBLE, true).onActor(A, look, B),
                        stage.onActor(A, look, 404),
                        stage.onObject(A, look, 404),
                        stage.act(A, new Command.Interact(look, new Subject.Unknown()))))
                .containsOnly("not_visible");
    }

    @Test
    void aFlyerNeitherPicksUpNorUsesWhatLiesOnTheGround() {
        Stage stage = new Stage(new Plan().level(0, "..").object(THING, 1, 0, 0, new Role.Scenery()));
        stage.joinFlying(A, 0, 0, 0);

        assertThat(stage.onObject(A, Interaction.PICK_UP, THING)).isEqualTo("flying");
        assertThat(stage.onObject(A, Interaction.USE, THING)).isEqualTo("flying");
        assertThat(stage.onObject(A, Interaction.EXAMINE, THING)).isEqualTo("ok");
        stage.descend(A);
        assertThat(stage.onObject(A, Interaction.PICK_UP, THING)).isEqualTo("ok");
    }

    @Test
    void usingADoorTogglesItUnlessSomeoneIsInIt() {
        Stage stage = new Stage(new Plan().level(0, "...").object(THING, 1, 0, 0, new Role.Door(false, null)));
        stage.join(A, 0, 0, 0).join(B, 2, 0, 0);
        long version = stage.sim.objectsVersion();
        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.step(B, Direction.W)).isEqualTo("blocked");

        assertThat(stage.onObject(A, Interaction.USE, THING)).isEqualTo("ok");
        assertThat(stage.sees(A, B)).isTrue();
        assertThat(stage.sim.objectsVersion()).isGreaterThan(version);
        assertThat(stage.sim.object(THING).role()).isEqualTo(new Role.Door(true, null));
        assertThat(stage.all(SimEvent.ObjectChanged.class))
                .containsExactly(new SimEvent.ObjectChanged(stage.sim.object(THING)));

        assertThat(stage.step(B, Direction.W)).isEqualTo("ok");
        assertThat(stage.onObject(A, Interaction.USE, THING)).isEqualTo("occupied");
    }

    @Test
    void aDoorThatAnEditClosesPushesOutWhoeverIsInIt() {
        Stage stage = new Stage(new Plan().level(0, "..")).join(A, 0, 0, 0);
        stage.tick(
                new SimInput.ObjectPut(MapObject.inCell(THING, CellPos.ORIGIN, 0, null, new Role.Door(false, null))));

        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
        assertThat(stage.run(new SimInput.ObjectRemoved(THING)).step(A, Direction.W))
                .isEqualTo("ok");
    }

    @Test
    void stairsSendOnWhoeverStepsOntoThemAndDoNotBounce() {
        Plan plan = new Plan()
                .level(0, "..")
                .level(1, "..")
                .object(1, 1, 0, 0, new Role.Portal(null, new CellPos(1, 0, 1)))
                .object(2, 1, 0, 1, new Role.Portal("main", new CellPos(1, 0, 0)))
                .admittedOnly(1);
        Stage stage = new Stage(plan).join(A, 0, 0, 0);

        assertThat(stage.act(A, new Command.Step(Direction.E, StopRule.PATH))).isEqualTo("portal");
        assertThat(stage.step(A, Direction.E)).isEqualTo("policy");
        assertThat(stage.admit(A, 1).step(A, Direction.E)).isEqualTo("ok");
        assertThat(stage.pass(10).where(A)).isEqualTo("1 0 1 standing");
        stage.step(A, Direction.W);
        stage.step(A, Direction.E);
        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
        assertThat(stage.all(SimEvent.PortalTaken.class)).isEmpty();
    }

    @Test
    void aPortalToAnotherMapIsLeftToTheHost() {
        CellPos target = new CellPos(5, 6, 7);
        Stage stage = new Stage(new Plan().level(0, "..").object(1, 1, 0, 0, new Role.Portal("cave", target)));
        stage.join(A, 0, 0, 0).step(A, Direction.E);

        assertThat(stage.all(SimEvent.PortalTaken.class)).containsExactly(new SimEvent.PortalTaken(A, "cave", target));
        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
    }

    @Test
    void aFlyerFiresOtherTriggersAndPressesNoPlate() {
        Plan plan = new Plan()
                .level(0, "...")
                .object(1, 1, 0, 0, new Role.Trigger())
                .object(2, 1, 0, 0, new Role.Plate());
        Stage stage = new Stage(plan).join(A, 0, 0, 0).grant(A);
        stage.step(A, Direction.E);
        stage.ascend(A);
        stage.step(A, Direction.E);
        stage.step(A, Direction.W);

        assertThat(stage.all(SimEvent.Triggered.class))
                .extracting(triggered -> triggered.crossing().name())
                .containsExactly("WALK_ON", "WALK_OFF", "FLY_ON", "FLY_OFF", "FLY_ON");
        assertThat(stage.all(SimEvent.PlateChanged.class))
                .containsExactly(new SimEvent.PlateChanged(A, 2, true), new SimEvent.PlateChanged(A, 2, false));
    }

    @Test
    void aPlateOfAnySizeIsPressedUntilTheLastActorLeavesIt() {
        Shape vast = new Shape.Box(Point.cornerOf(-1_000_000, -1_000_000), Point.cornerOf(2, 1_000_000));
        MapObject plate = new MapObject(
                THING, "", "", new Placement(0, 0, Point.ZERO, vast, 0), null, true, new Role.Plate(), Map.of());
        Stage stage = new Stage(new Plan().level(0, "...").object(plate).object(11, 0, 0, 0, new Role.Scenery()));
        stage.join(A, 0, 0, 0).join(B, 1, 0, 0).run(new SimInput.Leave(A)).step(B, Direction.E);

        assertThat(stage.all(SimEvent.PlateChanged.class))
                .containsExactly(new SimEvent.PlateChanged(A, THING, true), new SimEvent.PlateChanged(B, THING, false));
        assertThat(stage.sim.objectsIn(ChunkPos.key(0, 0, 0)))
                .extracting(MapObject::id)
                .containsExactly(THING, 11);
        assertThat(stage.sim.objectsIn(ChunkPos.key(1, 0, 0))).isEmpty();
    }

    @Test
    void aGameCanHideAnActorAndLetAnActionCrossLevels() {
        GameRules game = new GameRules() {
            @Override
            public boolean allowsSight(SimActor observer, SimActor other) {
                return other.id() != C;
            }

            @Override
            public boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox cells, int z) {
                return interaction == Interaction.TALK;
            }
        };
        Stage stage = new Stage(new Plan().level(0, "...").level(1, "___"), SimSettings.DEFAULT, game);
        stage.join(A, 0, 0, 0).joinFlying(B, 0, 0, 1).join(C, 1, 0, 0);

        assertThat(stage.onActor(A, Interaction.TALK, B)).isEqualTo("ok");
        assertThat(stage.onActor(A, Interaction.STRIKE, B)).isEqualTo("out_of_reach");
        assertThat(stage.onActor(A, Interaction.STRIKE, C)).isEqualTo("not_visible");
        assertThat(stage.sees(C, A)).isTrue();
    }
}
