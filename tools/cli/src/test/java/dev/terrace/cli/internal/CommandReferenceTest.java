package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class CommandReferenceTest {
    @Test
    void everyCommandIsListedWithJustItsOptions() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../../docs/commands.md"));
        String window = lines.stream()
                .filter(line -> line.startsWith("The window's options"))
                .findFirst()
                .orElseThrow();

        assertThat(leavesOf(Main.commandLine())).isNotEmpty().allSatisfy(command -> {
            String name = command.getCommandSpec().qualifiedName().replace("terrace ", "");
            String row = lines.stream()
                    .filter(line -> line.matches("\\| `" + name + "[ `].*"))
                    .findFirst()
                    .orElse("|");
            String options =
                    row.substring(row.lastIndexOf("| ", row.length() - 2) + 1).replace("the window's", window);

            assertThat(row).as(name).contains(name);
            assertThat(Pattern.compile("--[a-z-]+").matcher(options).results().map(MatchResult::group))
                    .as(name)
                    .containsExactlyInAnyOrderElementsOf(command.getCommandSpec().options().stream()
                            .filter(option -> !option.hidden())
                            .map(OptionSpec::longestName)
                            .filter(option -> !option.equals("--help") && !option.equals("--debug"))
                            .toList());
        });
    }

    private static Stream<CommandLine> leavesOf(CommandLine command) {
        return command.getSubcommands().isEmpty()
                ? Stream.of(command)
                : command.getSubcommands().values().stream().flatMap(CommandReferenceTest::leavesOf);
    }
}
