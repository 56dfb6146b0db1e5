package dev.terrace.cli.internal;

import picocli.CommandLine.Command;

@Command(
        name = "generate",
        description = "Create a world from a seed, or add or replace a map in one.",
        synopsisSubcommandLabel = "KIND",
        subcommands = {GenerateIslandCommand.class, GenerateArchipelagoCommand.class})
final class GenerateCommand {}
