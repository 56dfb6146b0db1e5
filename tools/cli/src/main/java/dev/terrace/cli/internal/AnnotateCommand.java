package dev.terrace.cli.internal;

import dev.terrace.script.internal.LuaAnnotations;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "annotate",
        description = "Write the annotations with which an editor completes and checks a world's Lua scripts.",
        footer = "%nA world from terrace new has them. Run this for any other world, and after an upgrade.")
final class AnnotateCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Override
    public void run() {
        if (!new WorldFolder(world).exists()) {
            throw new TerraceException(world + ": no such world folder");
        }
        Map<String, String> files = new HashMap<>(LuaAnnotations.worldFiles());
        if (Files.exists(world.resolve(LuaAnnotations.SETTINGS))) {
            files.remove(LuaAnnotations.SETTINGS);
        }
        try {
            AtomicFolder.write(world, files);
        } catch (IOException e) {
            throw FileErrors.of(world, e);
        }
        spec.commandLine().getOut().println("Wrote the annotations to " + world.resolve(LuaAnnotations.FOLDER) + ".");
    }
}
