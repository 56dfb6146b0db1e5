package dev.terrace.cli.internal;

import dev.terrace.world.internal.TextFiles;
import picocli.CommandLine;

/** This release's number, which the build writes into a resource. */
final class Version implements CommandLine.IVersionProvider {
    static String number() {
        return TextFiles.resource(Version.class, "version.txt").strip();
    }

    @Override
    public String[] getVersion() {
        return new String[] {"terrace " + number()};
    }
}
