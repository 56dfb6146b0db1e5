package dev.terrace.server.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.store.internal.folder.WorldSettings;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.URI;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests for the page. All of its links are relative, so it works under whatever path a proxy gives it. It
 * reads and compresses files when they are first wanted, so one thread that may block must call it.
 */
public final class PageSite {
    private static final String NO_PAGE = "This is a Terrace server, but it has no page for browsers. Join it with"
            + " \"terrace play\", or have its owner add dev.terrace:terrace-web to its class path.\n";

    /** {@code wasm-unsafe-eval} allows WebAssembly to be compiled, and no JavaScript. */
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"
            + " style-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none';"
            + " frame-ancestors 'none'; connect-src 'self'";

    private static final String FOR_GOOD = "public, max-age=31536000, immutable";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern TAKES_GZIP = Pattern.compile("(?i)\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "json", "application/json",
            "wasm", "application/wasm",
            "svg", "image/svg+xml",
            "png", "image/png");

    private final ClassLoader loader;
    private final WorldSettings settings;
    private final String contentPolicy;
    private @Nullable PageFiles files;

    /** A cluster's page may open a socket to any host, since nodes join after it has loaded. */
    public PageSite(ClassLoader loader, WorldSettings settings, boolean inCluster) {
        this.loader = loader;
        this.settings = settings;
        contentPolicy = inCluster ? CONTENT_POLICY + " ws: wss:" : CONTENT_POLICY;
    }

    public PageResponse answer(HttpRequest request) {
        if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            return PageResponse.text(HttpResponseStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are answered.\n")
                    .with(HttpHeaderNames.ALLOW, "GET, HEAD");
        }
        if (files == null) {
            if (!PageFiles.areIn(loader)) {
                return PageResponse.text(HttpResponseStatus.NOT_FOUND, NO_PAGE);
            }
            files = PageFiles.readFrom(loader);
        }
        return answer(request, files);
    }

    private PageResponse answer(HttpRequest request, PageFiles page) {
        QueryStringDecoder target = new QueryStringDecoder(request.uri());
        // A proxy may pass the public link's path on, instead of taking it off.
        URI publicUrl = settings.page().publicUrl();
        String prefix = publicUrl == null ? "/" : publicUrl.getRawPath();
        String path = target.rawPath();
        if (prefix.equals(path + "/") && !path.isEmpty()) {
            return PageResponse.text(HttpResponseStatus.FOUND, "")
                    .with(HttpHeaderNames.LOCATION, prefix + request.uri().substring(path.length()));
        }
        PageResponse found = path.startsWith(prefix) ? find(path.substring(prefix.length()), request, page) : null;
        if (found == null) {
            found = find(path.replaceFirst("^/+", ""), request, page);
        }
        return found != null ? found : PageResponse.text(HttpResponseStatus.NOT_FOUND, "There is no such file.\n");
    }

    private @Nullable PageResponse find(String path, HttpRequest request, PageFiles page) {
        boolean gzip = TAKES_GZIP
                .matcher(request.headers().get(HttpHeaderNames.ACCEPT_ENCODING, ""))
                .find();
        if (path.isEmpty() || path.equals("index.html")) {
            byte[] html = html(page).getBytes(UTF_8);
            PageResponse index = file("index.html", gzip ? PageFiles.gzip(html) : html, gzip)
                    .with(HttpHeaderNames.CACHE_CONTROL, "no-cache");
            // A browser sends this only to an origin that it trusts. For any other it would warn that it ignores the
            // policy.
            return request.headers().contains("sec-fetch-mode")
                    ? index.with("cross-origin-opener-policy", "same-origin")
                    : index;
        }
        if (path.equals("version")) {
            return PageResponse.text(HttpResponseStatus.OK, page.version());
        }
        String folder = folderOf(page) + "/";
        String name = path.startsWith(folder) ? path.substring(folder.length()) : "";
        return page.has(name)
                ? file(name, gzip ? page.gzipped(name) : page.content(name), gzip)
                        .with(HttpHeaderNames.CACHE_CONTROL, FOR_GOOD)
                : null;
    }

    /** Scripts get the content policy too, as a worker is bound by its own script's and not by the page's. */
    private PageResponse file(String name, byte[] body, boolean gzipped) {
        String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
        PageResponse response = PageResponse.of(HttpResponseStatus.OK, type, body)
                .with(HttpHeaderNames.CONTENT_SECURITY_POLICY, contentPolicy)
                .with(HttpHeaderNames.VARY, HttpHeaderNames.ACCEPT_ENCODING);
        return gzipped ? response.with(HttpHeaderNames.CONTENT_ENCODING, HttpHeaderValues.GZIP) : response;
    }

    /** All placeholders are filled in one pass, so that a title which looks like one stays as it is. */
    private String html(PageFiles page) {
        Map<String, String> values = Map.of(
                "title", settings.page().title(),
                "files", folderOf(page),
                "version", page.version(),
                "guests", String.valueOf(settings.access().guests()));
        return PLACEHOLDER
                .matcher(page.template())
                .replaceAll(
                        found -> Matcher.quoteReplacement(escape(values.getOrDefault(found.group(1), found.group()))));
    }

    private static String folderOf(PageFiles page) {
        return "files/" + page.version();
    }

    /** The result is safe both as text and inside a quoted attribute. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
