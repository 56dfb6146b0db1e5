package dev.terrace.desktop.internal;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/** Where Terrace keeps a user's own files, by the XDG rules. */
public final class UserFolders {
    private UserFolders() {}

    public static Path cache() {
        return folder("XDG_CACHE_HOME", ".cache");
    }

    public static Path settings() {
        return folder("XDG_CONFIG_HOME", ".config");
    }

    /**
     * The folder of login keys. It is not in the cache, which may be emptied at any time, because a guest who loses a
     * key loses that player.
     */
    public static Path loginKeys() {
        return folder("XDG_DATA_HOME", ".local/share").resolve("keys");
    }

    private static Path folder(String variable, String usual) {
        Path given = Path.of(requireNonNullElse(System.getenv(variable), ""));
        return (given.isAbsolute() ? given : Path.of(System.getProperty("user.home"), usual)).resolve("terrace");
    }
}
