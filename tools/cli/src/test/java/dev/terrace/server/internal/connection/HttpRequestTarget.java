package dev.terrace.server.internal.connection;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.terrace.cli.internal.fuzz.Target;
import dev.terrace.server.internal.page.PageResponse;
import dev.terrace.server.internal.page.PageSite;
import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.AddressRange;
import dev.terrace.store.internal.folder.PageSettings;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.internal.AtomicFolder;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The bytes as HTTP requests from a trusted proxy. Each that Netty decodes goes to all that reads requests, which must not throw
 * or give away a file beside the page. It opens no socket, and lies in this package to reach the policies without one.
 */
public final class HttpRequestTarget implements Target {
    private static final int PORT = 7777;
    private static final String SECRET = "a file that is not the page's";
    private static final WorldSettings SETTINGS = new WorldSettings(
            null,
            1,
            1,
            1,
            32,
            1,
            new AccessSettings(
                    true,
                    false,
                    1,
                    List.of("https://friend.example"),
                    List.of(AddressRange.parse("proxy", "127.0.0.1"))),
            new PageSettings("Terrace", URI.create("https://example.org/game/")));

    private final RequestPolicy proxies = new RequestPolicy(SETTINGS.access());
    private final OriginPolicy origins = new OriginPolicy(SETTINGS, Set::of, null, "127.0.0.1");
    private final PageSite site;

    public HttpRequestTarget(Path folder) {
        try {
            AtomicFolder.write(
                    folder,
                    Map.of(
                            "META-INF/terrace/page/index.html", "{{title}} {{files}}",
                            "META-INF/terrace/page/game.js", "export {};",
                            "META-INF/terrace/secret.txt", SECRET));
            site = new PageSite(new URLClassLoader(new URL[] {folder.toUri().toURL()}, null), SETTINGS, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void run(byte[] input) {
        answersTo(input);
    }

    @Override
    public List<byte[]> seeds() {
        String version = answersTo(request("GET /version")).get(0);
        return List.of(
                request("GET /game?name=Ann", "X-Forwarded-For: 192.0.2.1:80, [2001:db8::1]:443, 127.0.0.1"),
                request("HEAD /game/files/" + version + "/game.js", "Accept-Encoding: br, gzip;q=0.5"),
                request(
                        "GET /",
                        "Upgrade: websocket",
                        "Origin: https://other.example:8443",
                        "X-Forwarded-Server: other.example"));
    }

    private List<String> answersTo(byte[] input) {
        List<String> answers = new ArrayList<>();
        EmbeddedChannel channel = new EmbeddedChannel(new HttpRequestDecoder());
        channel.writeInbound(Unpooled.wrappedBuffer(input));
        for (Object message; (message = channel.readInbound()) != null; ReferenceCountUtil.release(message)) {
            if (message instanceof HttpRequest request
                    && request.decoderResult().isSuccess()) {
                answers.add(answerTo(request));
            }
        }
        channel.finishAndReleaseAll();
        return answers;
    }

    private String answerTo(HttpRequest request) {
        Addresses.nameOf(proxies.clientBehind(
                InetAddress.getLoopbackAddress(), request.headers().getAll(RequestPolicy.FORWARDED_FOR)));
        origins.allowsSocket(request.headers(), PORT);
        origins.allowsPage(request.headers(), PORT);
        PageResponse response = site.answer(request);
        String body = new String(response.body(), ISO_8859_1);
        if (body.contains(SECRET)
                || !response.head().headers().get("location", "/game/").startsWith("/game/")) {
            throw new AssertionError("the answer leads out of the page: " + response.head());
        }
        return body;
    }

    private static byte[] request(String line, String... headers) {
        return Stream.concat(Stream.of(line + " HTTP/1.1", "Host: other.example:8443"), Stream.of(headers))
                .collect(Collectors.joining("\r\n", "", "\r\n\r\n"))
                .getBytes(ISO_8859_1);
    }
}
