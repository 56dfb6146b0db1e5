package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random levels and actions through the whole stack, held against the rules read straight off the characters. */
class RandomStacksTest {
    private static final int SIDE = 7;
    private static final int LEVELS = 5;
    private static final List<String> NAMES = List.of("a", "b", "c", "d", "e");
    private static final String CELLS = "......________________~#+=/%|";

    private final char[][][] cells = new char[LEVELS][SIDE][SIDE];
    private final List<String> flags = new ArrayList<>();
    private final Set<String> facts = new HashSet<>();
    private SplittableRandom random;
    private ScenarioWorld stage;

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyoneIsSomewhereValidAndEachClientHoldsExactlyWhomItMaySee(int seed, @TempDir Path folder) {
        random = new SplittableRandom(seed);
        try (ScenarioWorld opened = Scenario.parse("seed " + seed, draw()).stageIn(folder)) {
            stage = opened;
            for (String name : NAMES) {
                stage.play("grant " + name + " wings\njoin " + name + " " + place(random.nextInt(LEVELS)));
            }
            for (int i = 0; i < 150; i++) {
                act(pick(NAMES));
                NAMES.forEach(this::check);
            }
        }
    }

    private String draw() {
        StringBuilder text = new StringBuilder();
        for (int z = 0; z < LEVELS; z++) {
            flags.add(z == 0 ? "" : pick(List.of("", "", "", "", "sight", "dark", "private", "no_flight", "unlinked")));
            text.append("level ").append(z).append(' ').append(flags.get(z)).append('\n');
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    cells[z][y][x] = (z == 0 && y == 0) ? '.' : CELLS.charAt(random.nextInt(CELLS.length()));
                }
                text.append(' ').append(cells[z][y]).append('\n');
            }
        }
        return text.toString();
    }

    private void act(String name) {
        int z = 1 + random.nextInt(LEVELS - 1);
        switch (random.nextInt(14)) {
            case 0 -> stage.play(pick(List.of("grant ", "grant ", "revoke ")) + name + " wings");
            case 1 -> stage.play("teleport " + name + " " + place(z));
            case 2 -> stage.play("leave " + name + "\nrejoin " + name);
            case 3 -> {
                facts.add(name + " " + z);
                stage.play("admit " + name + " " + z);
            }
            case 4 -> {
                String fact = name + " " + pick(List.of("invisible", "see_invisible", "dark_sight"));
                boolean on = facts.add(fact) || !facts.remove(fact);
                stage.play("status " + fact + (on ? " on" : " off"));
            }
            case 5 -> {
                CellPos at = stage.online(name).self().position();
                if (at.z() > 0 || at.y() > 0) {
                    cells[at.z()][at.y()][at.x()] = CELLS.charAt(random.nextInt(CELLS.length()));
                    stage.play("set " + at + " " + cells[at.z()][at.y()][at.x()]);
                }
            }
            default -> move(name);
        }
    }

    private void move(String name) {
        List<ActorState> before = savedPlayers();
        GameClient client = stage.client(name);
        int sequence = switch (random.nextInt(4)) {
            case 0 -> client.movement().ascend();
            case 1 -> client.movement().descend();
            default -> client.commands().step(pick(Direction.ALL), StopRule.NONE);
        };
        stage.world().settle();
        if (!stage.online(name).outcomeOf(sequence).equals("ok")) {
            assertThat(savedPlayers()).isEqualTo(before);
        }
    }

    private void check(String name) {
        SimActor self = actor(name);
        assertThat(String.valueOf(cells[self.z()][self.y()][self.x()])).isSubstringOf(self.flying() ? "./~_%" : "./");
        assertThat(isAdmitted(name, self.z())).isTrue();
        assertThat(stage.client(name).actors().all())
                .as("what %s holds", name)
                .extracting(held -> held.name() + " " + held.position() + " " + held.flying())
                .containsExactlyInAnyOrderElementsOf(NAMES.stream()
                        .map(this::actor)
                        .filter(other -> other.name().equals(name) || sees(self, other))
                        .map(other -> other.name() + " " + other.position() + " " + other.flying())
                        .toList());
    }

    private boolean sees(SimActor self, SimActor other) {
        boolean columnsAreOpen = IntStream.rangeClosed(Math.min(self.z(), other.z()) + 1, Math.max(self.z(), other.z()))
                .allMatch(z -> !flags.get(z).equals("unlinked")
                        && isAdmitted(self.name(), z)
                        && isAdmitted(self.name(), z - 1)
                        && isOpenBelow(other.x(), other.y(), z)
                        && (other.z() < self.z() || isOpenBelow(self.x(), self.y(), z)));
        return Math.abs(self.z() - other.z()) <= 2
                && columnsAreOpen
                && (hasClearLine(self, other, 1e-6) || hasClearLine(self, other, -1e-6))
                && (!flags.get(other.z()).equals("dark") || facts.contains(self.name() + " dark_sight"))
                && (!facts.contains(other.name() + " invisible") || facts.contains(self.name() + " see_invisible"));
    }

    /** A line that passes exactly between two cells may take either side. */
    private boolean hasClearLine(SimActor from, SimActor to, double nudge) {
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        return IntStream.rangeClosed(0, steps).allMatch(i -> {
            int x = (int) Math.round(from.x() + (double) i * (to.x() - from.x()) / steps + nudge);
            int y = (int) Math.round(from.y() + (double) i * (to.y() - from.y()) / steps + nudge);
            return "#+%".indexOf(cells[from.z()][y][x]) < 0;
        });
    }

    private boolean isOpenBelow(int x, int y, int z) {
        return "_|".indexOf(cells[z][y][x]) >= 0;
    }

    private boolean isAdmitted(String name, int z) {
        return !flags.get(z).equals("private") || facts.contains(name + " " + z);
    }

    private SimActor actor(String name) {
        return stage.world().server().players().named(name).body();
    }

    private List<ActorState> savedPlayers() {
        return NAMES.stream()
                .map(this::actor)
                .map(stage.world().server().maps().start().simulation()::save)
                .toList();
    }

    private String place(int z) {
        return random.nextInt(SIDE) + " " + random.nextInt(SIDE) + " " + z;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
