package dev.terrace.cli.internal;

import dev.terrace.generate.internal.Archipelago;
import dev.terrace.store.internal.MapSnapshot;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "archipelago", description = "Islands without end. Only the chunks that are edited are stored.")
final class GenerateArchipelagoCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    GenerateOptions options;

    @Override
    public void run() {
        MapSnapshot replaced =
                options.put("archipelago", sink -> new Archipelago(options.seed).write(options.map, sink));
        PrintWriter out = spec.commandLine().getOut();
        out.println("Generated map " + options.map + " in " + options.world + ": an endless archipelago.");
        ReportText.printKept(out, replaced);
    }
}
