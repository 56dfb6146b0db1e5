package dev.terrace.cli.internal;

import dev.terrace.store.internal.sqlite.SqliteLibrary;
import dev.terrace.world.TerraceException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point. The exit status is 0 when done, 1 for bad input or a failed check, and 2 for wrong usage. */
@Command(
        name = "terrace",
        versionProvider = Version.class,
        description = "An engine for multiplayer 2D tile worlds.",
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    static final int FAILED = 1;

    private static final List<Class<?>> COMMANDS = List.of(
            NewCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            GenerateCommand.class,
            InfoCommand.class,
            CheckCommand.class,
            DemoCommand.class,
            PlayCommand.class,
            EditCommand.class,
            ServeCommand.class,
            BotsCommand.class,
            ScenarioCommand.class,
            AnnotateCommand.class,
            UserCommand.class,
            BackupCommand.class,
            SnapshotsCommand.class,
            RestoreCommand.class,
            MoveCommand.class,
            PublishCommand.class,
            ReplayCommand.class,
            RenderCommand.class);

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Print a stack trace with an error.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    public static void main(String[] args) {
        configureLibraries();
        try {
            System.exit(commandLine(args).execute(args));
        } catch (NoClassDefFoundError e) {
            String module = JavaModules.missingIn(e);
            if (module == null) {
                throw e;
            }
            System.err.println("terrace: this command needs the module " + module + ", which this Java runtime lacks");
            System.exit(FAILED);
        }
    }

    /** Keeps libraries from searching for what Terrace does not use. To find that a class is absent opens every jar. */
    static void configureLibraries() {
        Properties properties = System.getProperties();
        properties.putIfAbsent("picocli.disable.closures", "true");
        properties.putIfAbsent("picocli.converters.excludes", "java.sql.*,java.time.*");
        properties.putIfAbsent("slf4j.provider", "org.slf4j.simple.SimpleServiceProvider");
        properties.putIfAbsent("slf4j.internal.verbosity", "WARN");
        String launchersCache = properties.getProperty("terrace.cache");
        if (launchersCache != null) {
            SqliteLibrary.useCopyIn(Path.of(launchersCache));
        }
    }

    /** Picocli is slow to model a command, so if the arguments begin with the name of one, it gets only that. */
    public static CommandLine commandLine(String... args) {
        Main main = new Main();
        CommandLine commandLine = new CommandLine(main);
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .limit(1)
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(commandLine::addSubcommand);
        return commandLine
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> main.report(failure, command.getErr()))
                .setParameterExceptionHandler((failure, unused) -> reportUsage(failure));
    }

    private int report(Exception failure, PrintWriter err) {
        boolean expected = failure instanceof TerraceException;
        err.println("terrace: " + (expected ? failure.getMessage() : failure + " (--debug shows where)"));
        if (debug) {
            failure.printStackTrace(err);
        }
        return FAILED;
    }

    private static int reportUsage(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        command.getErr().println("terrace: " + failure.getMessage());
        command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
        return CommandLine.ExitCode.USAGE;
    }
}
