package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Importer;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtrinikPlayTest {
    private static final String ARCHETYPES = """
            Object floor; is_floor 1; terrain_type 1; end
            Object stairs_down; type 66; last_heal 10; xrays 1; direction 7; end
            Object stairs_up; type 66; last_heal 9; xrays 1; direction 7; end
            Object door; type 20; door_closed 1; end
            """;

    private final MemoryMap map = new MemoryMap();

    /** From west to east. Above: a shaft, a shaft, stairs, floor and a door. Below: floor, floor, stairs, floor, floor. */
    @BeforeEach
    void importACrypt(@TempDir Path folder) throws IOException {
        write(folder.resolve("crypt.arc"), ARCHETYPES);
        write(folder.resolve("crypt_0_0"), mapOf(2, "arch stairs_down; x 2; end; arch door; x 4; end"));
        write(folder.resolve("crypt_0_0_-1"), mapOf(0, "arch stairs_up; x 2; end"));
        Importer.of(folder).into(map);
    }

    @Test
    void oneWalksDownTheStairsAndUpAgain() {
        Walker walker = new Walker(map, new CellPos(3, 0, 0));

        assertThat(walker.step(Direction.W)).isEqualTo("1 0 -1");
        assertThat(walker.step(Direction.E)).isEqualTo("3 0 0");
    }

    @Test
    void oneFliesUpAShaftButNotThroughAFloor() {
        Walker inShaft = new Walker(map, new CellPos(0, 0, -1));
        Walker underFloor = new Walker(map, new CellPos(3, 0, -1));
        Command up = new Command.Ascend();

        assertThat(List.of(inShaft.act(up), inShaft.act(up))).containsExactly("0 0 -1 flying", "0 0 0 flying");
        assertThat(List.of(underFloor.act(up), underFloor.act(up))).containsExactly("3 0 -1 flying", "BOUNDARY");
    }

    @Test
    void aDoorBlocksUntilItIsUsed() {
        Walker walker = new Walker(map, new CellPos(3, 0, 0));
        int door = map.objects().stream()
                .filter(object -> object.role() instanceof Role.Door)
                .findAny()
                .orElseThrow()
                .id();

        assertThat(walker.step(Direction.E)).isEqualTo("BLOCKED");
        walker.act(new Command.Interact(Interaction.USE, new Subject.Thing(door)));
        assertThat(walker.step(Direction.E)).isEqualTo("4 0 0");
    }

    private static String mapOf(int firstFloorX, String objects) {
        return IntStream.range(firstFloorX, 5)
                .mapToObj(x -> "arch floor; x " + x + "; end; ")
                .collect(Collectors.joining("", "arch map; width 5; height 1; end; ", objects));
    }

    private static void write(Path file, String lines) throws IOException {
        Files.writeString(file, lines.replace("; ", "\n"));
    }
}
