package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNullElse;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.LaggingDialer;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.KeysFile;
import dev.terrace.desktop.internal.window.LoginIdentity;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.PixelSize;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the commands that open the game window. */
final class PlayerOptions {
    private static final int MAX_USUAL_NAME_CHARS = 24;
    private static final float MAX_SCALE = 4;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--name", paramLabel = "NAME", description = "Your player's name (default: your user name).")
    @Nullable
    String name;

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description =
                    "Log in to this account. Its password is asked for, or taken from " + PasswordPrompt.VARIABLE + ".")
    @Nullable
    String user;

    @Option(names = "--view", paramLabel = "top|iso", description = "The view to start in.")
    @Nullable
    ViewMode view;

    @Option(names = "--size", paramLabel = "WxH", converter = Size.class, description = "The window's size in pixels.")
    @Nullable
    PixelSize size;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "How large the HUD is, from 1 to 4 (default: as the screen asks).")
    @Nullable
    Float scale;

    @Option(
            names = "--keys",
            paramLabel = "FILE",
            description = "Your key bindings (default: ~/.config/terrace/keys.toml).")
    Path keys = UserFolders.settings().resolve("keys.toml");

    @Option(
            names = "--lag",
            paramLabel = "MS",
            description = "Add a round trip of this many milliseconds, with jitter.")
    int lagMs;

    @Mixin
    GraphicsOption graphics;

    /** Checks the options and the keys file, so that a mistake shows before any work is done. */
    WindowOptions window(String subject, ViewMode usualView) {
        if (scale != null && !(scale >= 1 && scale <= MAX_SCALE)) {
            throw new ParameterException(spec.commandLine(), "--scale is " + scale + ", but must be from 1 to 4");
        }
        if (lagMs < 0 || lagMs > ClientLimits.MAX_LAG_MS) {
            throw new ParameterException(
                    spec.commandLine(), "--lag is " + lagMs + ", but must be from 0 to " + ClientLimits.MAX_LAG_MS);
        }
        KeysFile file = new KeysFile(keys);
        file.read();

        return new WindowOptions(
                "Terrace: " + subject,
                size,
                requireNonNullElse(scale, 0f),
                requireNonNullElse(view, usualView),
                file,
                SpriteSet.builtIn(),
                graphics.backEnd);
    }

    JoinedClient join(Link.Dialer direct, ContentCache cache, LoginKeyStore loginKeys) {
        LoginIdentity identity = user != null
                ? new LoginIdentity(user, PasswordPrompt.ask(user, false), false, loginKeys)
                : new LoginIdentity(name != null ? name : usualName(), "", name == null, loginKeys);
        return JoinedClient.join(LaggingDialer.around(direct, lagMs), identity, cache);
    }

    private static String usualName() {
        String user = System.getProperty("user.name").replaceAll("[^\\p{L}\\p{N}_]", "");
        return user.isEmpty() || user.length() > MAX_USUAL_NAME_CHARS ? "player" : user;
    }

    static final class Size implements CommandLine.ITypeConverter<PixelSize> {
        @Override
        public PixelSize convert(String text) {
            Matcher size = Pattern.compile("([1-9]\\d{0,4})[xX]([1-9]\\d{0,4})").matcher(text);
            int max = DesktopLimits.MAX_WINDOW_SIDE_PX;
            if (!size.matches() || Math.max(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) > max) {
                throw new CommandLine.TypeConversionException(
                        "'" + text + "' is not a size such as 1280x720, with sides of up to " + max);
            }
            return new PixelSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        }
    }
}
