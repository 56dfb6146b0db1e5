package dev.terrace.cli.internal;

import dev.terrace.protocol.internal.PlayerNames;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(
        name = "user",
        description = "Manage a world's accounts and bans. A running server follows within a second or two.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nA password is read from the terminal, or from " + PasswordPrompt.VARIABLE + ".")
final class UserCommand {
    @Spec
    CommandSpec spec;

    @Option(names = "--cluster", paramLabel = "FILE", scope = ScopeType.INHERIT, description = ClusterOption.HELP)
    @Nullable
    Path clusterFile;

    @Command(name = "add", description = "Make an account.")
    void add(
            @Parameters(paramLabel = "WORLD") Path world,
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--role", paramLabel = "player|builder|admin", defaultValue = "player") UserRole role) {
        change(world, accounts -> {
            String checked = PlayerNames.check(name);
            if (accounts.find(checked) != null) {
                throw new TerraceException(world + ": there is already an account named " + checked);
            }
            for (NameClaim other : accounts.lookAlikesOf(checked)) {
                if (other.holder() == NameClaim.Holder.ACCOUNT) {
                    throw new TerraceException(world + ": " + checked + " looks like the account " + other.name());
                }
            }
            NameClaim earlier = accounts.claimOf(checked);
            String spelt = earlier == null ? checked : earlier.name();
            accounts.put(new Accounts.Account(spelt, Passwords.hash(PasswordPrompt.ask(spelt, true)), role.name()));
            return "Added " + spelt + " as " + wordFor(role.name())
                    + (earlier == null ? "." : ", with the player that had this name.");
        });
    }

    @Command(name = "password", description = "Give an account a new password.")
    void password(@Parameters(paramLabel = "WORLD") Path world, @Parameters(paramLabel = "NAME") String name) {
        change(world, accounts -> {
            Accounts.Account old = existing(accounts, world, name);
            accounts.put(
                    new Accounts.Account(old.name(), Passwords.hash(PasswordPrompt.ask(old.name(), true)), old.role()));
            return old.name() + " has a new password.";
        });
    }

    @Command(name = "role", description = "Give an account another role.")
    void role(
            @Parameters(paramLabel = "WORLD") Path world,
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "player|builder|admin") UserRole role) {
        change(world, accounts -> {
            Accounts.Account old = existing(accounts, world, name);
            accounts.put(new Accounts.Account(old.name(), old.passwordHash(), role.name()));
            return old.name() + " is now " + wordFor(role.name()) + ".";
        });
    }

    @Command(
            name = "remove",
            description = "Remove an account. Its player is kept, and closed to all until you release the name.")
    void remove(@Parameters(paramLabel = "WORLD") Path world, @Parameters(paramLabel = "NAME") String name) {
        change(world, accounts -> {
            accounts.remove(existing(accounts, world, name).name());
            return "Removed " + name
                    + ". Its name and player are closed until you release them, or add the account again.";
        });
    }

    @Command(
            name = "release",
            description = "Give a guest's or a removed account's name, with its player, to the next login.")
    void release(@Parameters(paramLabel = "WORLD") Path world, @Parameters(paramLabel = "NAME") String name) {
        change(world, accounts -> LoginService.describeRelease(accounts.release(PlayerNames.check(name))));
    }

    @Command(name = "ban", description = "Keep a name or an IP address out.")
    void ban(
            @Parameters(paramLabel = "WORLD") Path world,
            @Parameters(paramLabel = "NAME|ADDRESS") String subject,
            @Option(names = "--reason", paramLabel = "TEXT", defaultValue = "", description = "What they are told.")
                    String reason) {
        change(world, accounts -> {
            accounts.ban(new Accounts.Ban(subjectOf(subject), PlainText.of(reason)));
            return "Banned " + subjectOf(subject) + ".";
        });
    }

    @Command(name = "unban", description = "Lift a ban.")
    void unban(@Parameters(paramLabel = "WORLD") Path world, @Parameters(paramLabel = "NAME|ADDRESS") String subject) {
        change(world, accounts -> {
            if (!accounts.pardon(subjectOf(subject))) {
                throw new TerraceException(world + ": " + subject + " is not banned");
            }
            return subject + " is no longer banned.";
        });
    }

    @Command(name = "list", description = "List accounts, closed names and bans.")
    void list(@Parameters(paramLabel = "WORLD") Path world) {
        change(
                world,
                accounts -> Stream.of(
                                accounts.all().stream().map(account -> account.name() + ": " + wordFor(account.role())),
                                accounts.closedNames().stream()
                                        .map(name -> name + ": closed, as its account was removed"),
                                accounts.bans().stream()
                                        .map(ban -> ban.subject() + ": banned"
                                                + (ban.reason().isEmpty() ? "" : " (" + ban.reason() + ")")))
                        .flatMap(lines -> lines)
                        .reduce((first, second) -> first + System.lineSeparator() + second)
                        .orElse("There are no accounts and no bans."));
    }

    private void change(Path world, Function<Accounts, String> work) {
        try (WorldHome home = ClusterOption.homeOf(world, clusterFile);
                WorldStore store = home.openToRead()) {
            spec.commandLine().getOut().println(work.apply(store.accounts()));
        }
    }

    private static Accounts.Account existing(Accounts accounts, Path world, String name) {
        Accounts.Account account = accounts.find(name);
        if (account == null) {
            throw new TerraceException(world + ": there is no account named " + name);
        }
        return account;
    }

    private static String subjectOf(String text) {
        String address = Addresses.nameOf(text);
        if (address == null && text.matches("[\\d.]+\\.[\\d/]+|.*:.*")) {
            throw new TerraceException(text + " is not one IP address; a range cannot be banned");
        }
        return address != null ? address : PlayerNames.check(text);
    }

    private static String wordFor(String role) {
        return (role.equals(UserRole.ADMIN.name()) ? "an " : "a ") + role.toLowerCase(Locale.ROOT);
    }
}
