package dev.terrace.cli.internal;

import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Create a world folder to start from.",
        footer = {
            "%nTemplates:",
            "  blank    a small meadow with the built-in tiles",
            "  arena    two teams of ships, with bots, among polygon walls under fog",
            "  island   a town on an island in an endless sea, with a guided tour",
            "  rpg      the demo: that island with monsters, a shop, a quest and a dungeon",
            "  siege    a fresh island each match: gather, build walls and hold the keep together",
            "  game     a Maven project with a test, for rules in Java"
        })
final class NewCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "A new or empty folder.")
    Path world;

    @Option(names = "--template", paramLabel = "NAME", description = "What to start from (default: ${DEFAULT-VALUE}).")
    Template template = Template.BLANK;

    @Override
    public void run() {
        template.create(new WorldFolder(world));
        PrintWriter out = spec.commandLine().getOut();
        if (template == Template.GAME) {
            out.println("Created the Maven project " + world + ". Its README.md says how to test and run it.");
            return;
        }
        out.println("Created " + world + " from the " + template + " template. Its rules are in "
                + world.resolve(ScriptFiles.FOLDER) + ".");
        out.println("Next: terrace play " + (world.toString().contains(" ") ? "\"" + world + "\"" : world));
    }
}
