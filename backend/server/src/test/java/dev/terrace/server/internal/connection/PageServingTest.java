package dev.terrace.server.internal.connection;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.AddressRange;
import dev.terrace.store.internal.folder.PageSettings;
import dev.terrace.store.internal.folder.WorldSettings;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plain HTTP on the game's port, over bare sockets on loopback, with a small page in a jar. */
@Timeout(60)
class PageServingTest {
    private static final String TITLE = "<script>\"Ann's\" & {{files}} $1";
    private static final String SCRIPT = "export const game = 1;\n".repeat(5_000);
    private static final String[] UPGRADE = {
        "Upgrade: websocket",
        "Connection: Upgrade",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    };
    private static final WorldSettings SETTINGS = new WorldSettings(
            null,
            1,
            1,
            1,
            32,
            1,
            new AccessSettings(false, true, 1, List.of(), List.of(AddressRange.parse("proxy", "127.0.0.1"))),
            new PageSettings(TITLE, URI.create("https://example.org/game/")));

    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared whole.
    private record Answer(int status, String headers, byte[] body) {
        String text() {
            return new String(body, UTF_8);
        }
    }

    @TempDir
    Path folder;

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final BlockingQueue<String> accepted = new LinkedBlockingQueue<>();
    private int port;

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    @Test
    void thePageNamesItsFilesByHashAndItsTitleStaysText() throws IOException {
        serve(SCRIPT);
        Client browser = new Client();
        String version = browser.get("/version").text();
        Answer page = browser.get("/?name=Ann");

        assertThat(page.text())
                .isEqualTo("&lt;script&gt;&quot;Ann&#39;s&quot; &amp; {{files}} $1|files/" + version + "|false");
        assertThat(page.headers())
                .contains("cache-control: no-cache", "default-src 'none'", "frame-ancestors 'none'", "nosniff")
                .doesNotContain("unsafe-inline", "'unsafe-eval'", "wss:", "opener-policy");
        assertThat(browser.get("/", "Sec-Fetch-Mode: navigate").headers())
                .contains("cross-origin-opener-policy: same-origin");

        Answer script = browser.get("/files/" + version + "/game.js", "Accept-Encoding: br, gzip");
        assertThat(script.headers()).contains("immutable", "content-encoding: gzip", "text/javascript");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(script.body()))).hasContent(SCRIPT);
        assertThat(browser.get("/files/" + version + "/game.js", "Accept-Encoding: gzip;q=0")
                        .text())
                .isEqualTo(SCRIPT);

        serve(SCRIPT + "// newer");
        assertThat(new Client().get("/version").text()).isNotEqualTo(version);
        assertThat(new Client().get("/files/" + version + "/game.js").status()).isEqualTo(404);
    }

    @Test
    void nothingButThePagesOwnFilesCanBeFetched() throws IOException {
        serve(SCRIPT);
        Client browser = new Client();
        String files = "/files/" + browser.get("/version").text();
        for (String path : List.of(
                "/world.toml",
                "/META-INF/terrace/secret.txt",
                files + "/",
                files + "/index.html",
                files + "/../secret.txt",
                files + "/%2e%2e/secret.txt",
                files + "/%zz")) {
            assertThat(browser.get(path).status()).as(path).isEqualTo(404);
        }
        assertThat(new Client().ask("DELETE / HTTP/1.1").read(true).status()).isEqualTo(405);
    }

    @Test
    void aProxyMayPassThePublicPathOn() throws IOException {
        serve(SCRIPT);
        Client proxy = new Client();
        assertThat(proxy.get("/game/").text()).isEqualTo(proxy.get("/").text());
        assertThat(proxy.get("/game?name=Ann").headers()).contains("location: /game/?name=Ann");
    }

    @Test
    void withoutThePageABrowserIsToldWhy() throws IOException {
        listen(new URLClassLoader(new URL[0], null));
        assertThat(new Client().get("/").text()).contains("no page", "terrace-web");
    }

    @Test
    void aSocketThatHasFetchedForManyCanStillOpenAGameForAnother() throws Exception {
        serve(SCRIPT);
        Client proxy = new Client();
        for (int i = 0; i < ServerLimits.MAX_REQUEST_LINES; i++) {
            assertThat(proxy.get("/version", "X-Forwarded-For: 192.0.2.1").status())
                    .isEqualTo(200);
        }
        String[] headers = Stream.concat(Stream.of(UPGRADE), Stream.of("X-Forwarded-For: 192.0.2.2"))
                .toArray(String[]::new);

        assertThat(proxy.get("/", headers).status()).isEqualTo(101);
        assertThat(accepted.take()).isEqualTo("192.0.2.2");
    }

    @Test
    void aCrowdOfDownloadsDisplacesOnlyItsOwn() throws IOException {
        serve(SCRIPT);
        Client neighbour = new Client();
        neighbour.get("/version", "X-Forwarded-For: 192.0.2.1");
        List<Client> crowd = new ArrayList<>();
        for (int i = 0; i < ServerLimits.MAX_PAGE_CONNECTIONS; i++) {
            crowd.add(new Client());
            crowd.get(i).get("/version", "X-Forwarded-For: 192.0.2.66");
        }

        assertThat(crowd.get(0).in.read()).isEqualTo(-1);
        assertThat(neighbour.get("/version").status()).isEqualTo(200);
        assertThat(new Client().get("/", UPGRADE).status()).isEqualTo(101);
    }

    @Test
    void oneAddressMayDownloadOnlySoMuch() throws IOException {
        serve(" ".repeat(8 << 20));
        Client proxy = new Client();
        String file = "/files/" + proxy.get("/version").text() + "/game.js";
        int allowed = ServerLimits.PAGE_KIB_AT_ONCE / (8 << 10);
        int served = 0;
        while (proxy.head(file, "X-Forwarded-For: 192.0.2.66").status() == 200) {
            assertThat(++served).isLessThan(2 * allowed);
        }

        assertThat(served).isGreaterThanOrEqualTo(allowed);
        assertThat(proxy.head(file, "X-Forwarded-For: 192.0.2.1").status()).isEqualTo(200);
    }

    private void serve(String script) throws IOException {
        Path jar = Files.createTempFile(folder, "page", ".jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : Map.of(
                            "secret.txt", "secret",
                            "page/", "",
                            "page/index.html", "{{title}}|{{files}}|{{guests}}",
                            "page/game.js", script)
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry("META-INF/terrace/" + file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        listen(new URLClassLoader(new URL[] {jar.toUri().toURL()}, null));
    }

    private void listen(URLClassLoader page) {
        opened.push(page);
        WebSocketEndpoint endpoint = new WebSocketEndpoint(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                null,
                new PortSetup(SETTINGS, false, Set::of, page, new ConnectionTable(SETTINGS, 1 << 20), () -> 0),
                new Failures(System::nanoTime),
                (link, address, quota) -> {
                    accepted.add(address);
                    return new Peer(link, address, false, quota, new ServerCounters());
                });
        opened.push(endpoint);
        port = URI.create(endpoint.address()).getPort();
    }

    private final class Client {
        private final Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        private final InputStream in = new BufferedInputStream(socket.getInputStream());

        Client() throws IOException {
            opened.push(socket);
        }

        Answer get(String path, String... headers) throws IOException {
            return ask("GET " + path + " HTTP/1.1", headers).read(true);
        }

        Answer head(String path, String... headers) throws IOException {
            return ask("HEAD " + path + " HTTP/1.1", headers).read(false);
        }

        Client ask(String request, String... headers) throws IOException {
            List<String> lines = new ArrayList<>(List.of(request, "Host: 127.0.0.1:" + port));
            lines.addAll(List.of(headers));
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(ISO_8859_1));
            return this;
        }

        Answer read(boolean hasBody) throws IOException {
            StringBuilder head = new StringBuilder();
            while (head.indexOf("\r\n\r\n") < 0) {
                int next = in.read();
                assertThat(next).as("the socket is open").isNotNegative();
                head.append((char) next);
            }
            Matcher length = Pattern.compile("content-length: (\\d+)").matcher(head);
            return new Answer(
                    Integer.parseInt(head.toString().split(" ", -1)[1]),
                    head.toString(),
                    in.readNBytes(hasBody && length.find() ? Integer.parseInt(length.group(1)) : 0));
        }
    }
}
