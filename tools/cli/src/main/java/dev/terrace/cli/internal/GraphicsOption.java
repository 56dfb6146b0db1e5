package dev.terrace.cli.internal;

import dev.terrace.desktop.game.GraphicsBackEnd;
import picocli.CommandLine.Option;

/** The option of the commands that open a window. */
final class GraphicsOption {
    @Option(
            names = "--graphics",
            paramLabel = "opengl|vulkan|d3d11|metal",
            description = "What to draw with (default: opengl).")
    GraphicsBackEnd backEnd = GraphicsBackEnd.OPENGL;
}
