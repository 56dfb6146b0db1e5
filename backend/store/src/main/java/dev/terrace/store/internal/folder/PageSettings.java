package dev.terrace.store.internal.folder;

import dev.terrace.world.TerraceException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code world.toml} says about the page that plays the world in a browser.
 *
 * @param publicUrl the link that players open, which ends in a slash, or null if it is not given
 */
public record PageSettings(String title, @Nullable URI publicUrl) {
    public static final PageSettings DEFAULT = new PageSettings("Terrace", null);

    static PageSettings read(SettingsFile table, String defaultTitle) {
        String title = table.text("title");
        String url = table.text("public_url");
        return new PageSettings(
                title == null || title.isBlank() ? defaultTitle : title, url == null ? null : parseUrl(table, url));
    }

    private static URI parseUrl(SettingsFile table, String text) {
        String problem = table.path() + ": public_url must be a plain link such as \"https://example.org/game/\"";
        try {
            URI url = new URI(text.endsWith("/") ? text : text + "/");
            if (!Set.of("http", "https").contains(String.valueOf(url.getScheme()))
                    || url.getRawAuthority() == null
                    || url.getRawUserInfo() != null
                    || url.getRawQuery() != null
                    || url.getRawFragment() != null) {
                throw new TerraceException(problem);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new TerraceException(problem, e);
        }
    }
}
