package dev.terrace.cli.internal;

import dev.terrace.client.internal.keys.FileKeyStore;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.desktop.internal.UserFolders;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where a command that joins a server keeps the keys that it is given. */
final class LoginKeysOption {
    @Option(
            names = "--login-keys",
            paramLabel = "DIR",
            description = "Where the keys to guests' names are kept (default: ~/.local/share/terrace/keys).")
    Path folder = UserFolders.loginKeys();

    LoginKeyStore store() {
        return new FileKeyStore(folder);
    }
}
