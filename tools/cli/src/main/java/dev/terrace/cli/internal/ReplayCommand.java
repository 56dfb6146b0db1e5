package dev.terrace.cli.internal;

import dev.terrace.server.internal.replay.Replay;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Play a recording of serve --record again, and compare the state after every tick.")
final class ReplayCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The recording.")
    Path file;

    @Override
    public void run() {
        Replay.Outcome outcome = Replay.of(file);
        spec.commandLine()
                .getOut()
                .println(ReportText.count(outcome.ticks(), "tick") + " with "
                        + ReportText.count(outcome.inputs(), "input")
                        + " gave the recorded states"
                        + (outcome.lastState() == null ? "." : ", the last " + outcome.lastState() + ".")
                        + (outcome.cutShort() ? " The recording is cut short there." : ""));
    }
}
