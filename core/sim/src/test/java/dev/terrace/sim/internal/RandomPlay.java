package dev.terrace.sim.internal;

import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random stack of levels across a corner of four chunks, and random things to do on it. */
final class RandomPlay {
    static final SimSettings SETTINGS = new SimSettings(1, 6, 3);
    static final int PLAYERS = 6;
    static final int OBJECTS = 8;

    static final int LEVELS = 4;
    static final int OGRE = PLAYERS;
    private static final String GROUND = "..........~~#=_%*";
    private static final String SKY = "______________....~#=|%^* ";

    final Stage stage;
    private final SplittableRandom random;
    private final int halfSide;

    /** A small and cramped map. */
    RandomPlay(long seed) {
        this(seed, 4, 0);
    }

    /** A map that reaches {@code halfSide} cells from the origin, with a share of plain ground or air on top of the usual mix. */
    RandomPlay(long seed, int halfSide, int plainShare) {
        this.halfSide = halfSide;
        random = new SplittableRandom(seed);
        Plan plan = new Plan().origin(-halfSide, -halfSide).ceiling(random.nextInt(2, LEVELS));
        for (int z = 0; z < LEVELS; z++) {
            String symbols = z == 0 ? GROUND + ".".repeat(plainShare) : SKY + (z == 2 ? "." : "_").repeat(plainShare);
            plan.level(
                    z, Stream.generate(() -> row(symbols)).limit(2L * halfSide).toArray(String[]::new));
            plan.change(z, level -> level.withPolicy(policy(level.z())));
        }
        for (int id = 0; id < OBJECTS; id++) {
            plan.object(object(id));
        }
        stage = new Stage(plan, SETTINGS).npc(OGRE, 0, 0, 0, 2);
    }

    CellPos cell() {
        return new CellPos(
                random.nextInt(-halfSide, halfSide), random.nextInt(-halfSide, halfSide), random.nextInt(LEVELS));
    }

    SimInput next() {
        int id = random.nextInt(PLAYERS);
        CellPos cell = cell();
        if (stage.actor(id) == null) {
            return new SimInput.Join(id, Stage.newcomer(id, cell.x(), cell.y(), cell.z()), "player");
        }
        return switch (random.nextInt(24)) {
            case 0, 1, 2 ->
                new SimInput.ChangeActor(
                        id, new ActorChange.Grant("spell" + random.nextInt(2), stage.now + random.nextInt(200)));
            case 3 ->
                random.nextBoolean()
                        ? new SimInput.ChangeActor(id, new ActorChange.Revoke("spell0"))
                        : new SimInput.Leave(id);
            case 4 -> new SimInput.ChangeActor(random.nextInt(PLAYERS + 1), new ActorChange.Teleport(cell));
            case 5 -> new SimInput.ChangeActor(id, new ActorChange.Admit(cell.z(), random.nextInt(4) > 0));
            case 6, 7 ->
                new SimInput.ChangeActor(id, new ActorChange.SetStatus(pick(Status.values()), random.nextInt(3) == 0));
            case 8 -> edit(cell);
            case 9 -> edit(stage.actor(id).position());
            case 10 ->
                random.nextInt(3) == 0
                        ? changeLevel(cell.z())
                        : new SimInput.ObjectPut(object(random.nextInt(OBJECTS)));
            case 11 -> new SimInput.WalkTo(OGRE, cell.x(), cell.y());
            default -> new SimInput.Act(id, 0, command());
        };
    }

    private Command command() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> new Command.Ascend();
            case 3 -> new Command.Descend();
            case 4 -> new Command.Interact(pick(Interaction.values()), new Subject.Actor(random.nextInt(PLAYERS)));
            case 5 -> new Command.Interact(Interaction.USE, new Subject.Thing(random.nextInt(OBJECTS)));
            default ->
                new Command.Step(
                        pick(Direction.values()), random.nextInt(4) == 0 ? pick(StopRule.values()) : StopRule.NONE);
        };
    }

    private SimInput edit(CellPos cell) {
        return stage.edit(cell.x(), cell.y(), cell.z(), symbol(random.nextBoolean() ? SKY : GROUND));
    }

    private SimInput changeLevel(int z) {
        boolean linksDown = random.nextInt(4) > 0;
        stage.plan.change(z, level -> level.withPolicy(policy(z)).withLinks(true, linksDown));
        return new SimInput.MapChanged(stage.plan.map());
    }

    private Policy policy(int z) {
        return new Policy(
                random.nextInt(8) == 0, z > 0 && random.nextInt(5) == 0, Fog.OPEN, random.nextInt(3) == 0 ? 0 : 255);
    }

    private MapObject object(int id) {
        Role role = pick(new Role[] {
            new Role.Door(random.nextBoolean(), null),
            new Role.Portal(null, cell()),
            new Role.Plate(),
            new Role.Trigger()
        });
        return MapObject.inCell(id, cell(), 0, null, role);
    }

    private String row(String symbols) {
        return Stream.generate(() -> String.valueOf(symbol(symbols)))
                .limit(2L * halfSide)
                .collect(Collectors.joining());
    }

    private char symbol(String symbols) {
        return symbols.charAt(random.nextInt(symbols.length()));
    }

    private <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
