package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Server;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The commands around a world that is being served. */
@Timeout(120)
class OperationsTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @TempDir
    Path folder;

    private Path world;
    private LiveServer server;

    @BeforeEach
    void serve() {
        world = folder.resolve("world");
        new WorldFolder(world)
                .putMap(Scenario.parse("yard", "level 0\n ....\n ....").map()::copyTo);
        server = new LiveServer(new WorldFolder(world), Game.NONE, folder.resolve("run.rec"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBackupOfARunningWorldHasWhatWasAcknowledgedAndPassesCheck() throws IOException {
        Files.writeString(Files.createDirectories(world.resolve("scripts")).resolve("rules.lua"), "-- mine");
        CompletableFuture<String> stored = new CompletableFuture<>();
        Edit edit = Edit.setCell(new CellPos(1, 0, 0), Legend.LAYER_ID, Legend.stackOf('#'));
        server.call(running -> {
                    running.maps().start().edits().submit("builder", UUID.randomUUID(), edit, stored::complete);
                    return true;
                })
                .join();
        assertThat(stored.join()).isNull();
        Path copy = folder.resolve("copies/monday");

        assertThat(run("backup", world, copy)).startsWith("0 ");
        assertThat(run("check", copy)).startsWith("0 ");
        assertThat(run("info", copy, "--json")).contains("\"solid\":1");
        assertThat(copy.resolve("scripts/rules.lua")).hasContent("-- mine");
        assertThat(run("backup", world, copy)).isEqualTo("1 terrace: " + copy + ": there is a world already");
    }

    @Test
    void aSecondServerIsRefused() {
        assertThat(run("serve", world, "--listen", "127.0.0.1:0"))
                .isEqualTo("1 terrace: " + world + ": another Terrace has this world open; stop it first");
    }

    @Test
    void accountsAndBansAreManagedWhileItRuns() throws Exception {
        ProcessBuilder add = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "user",
                "add",
                world.toString(),
                "ada");
        add.environment().put(PasswordPrompt.VARIABLE, "a long password");
        assertThat(add.start().waitFor()).isZero();

        assertThat(run("user", "role", world, "ADA", "builder")).isEqualTo("0 ada is now a builder.");
        assertThat(run("user", "add", world, "Ada")).endsWith("there is already an account named Ada");
        assertThat(run("user", "ban", world, "2001:db8::7", "--reason", "spam")).isEqualTo("0 Banned 2001:db8::/64.");
        assertThat(run("user", "ban", world, "bot1")).startsWith("0 ");
        assertThat(run("user", "list", world).lines())
                .containsExactly("0 ada: a builder", "2001:db8::/64: banned (spam)", "bot1: banned");
        assertThat(run(
                        "bots",
                        server.listen(LOOPBACK),
                        "--count",
                        2,
                        "--seconds",
                        0,
                        "--login-keys",
                        folder.resolve("keys"),
                        "--json"))
                .startsWith("1 {\"connected\":1,\"errors\":1,")
                .endsWith("1 bot failed, the first because you are banned");
        assertThat(run("user", "ban", world, "192.0.2.0/24")).endsWith("a range cannot be banned");
        assertThat(run("user", "unban", world, "nobody")).endsWith("nobody is not banned");
        assertThat(run("user", "add", world, "\u0430da")).endsWith("looks like the account ada");
        assertThat(run("user", "remove", world, "ada")).startsWith("0 ");
        assertThat(run("user", "list", world)).startsWith("0 ada: closed, as its account was removed");
    }

    @Test
    void botsGetTheirPlayersBackWithTheirKeysAndOthersWithout() {
        String address = server.listen(LOOPBACK);
        List<String> joined = new CopyOnWriteArrayList<>();
        server.call(running -> running.world()
                        .on(
                                GameEvent.Joined.class,
                                event -> joined.add(event.player().name())))
                .join();

        for (String keys : List.of("mine", "mine", "theirs")) {
            assertThat(run("bots", address, "--count", 1, "--seconds", 0, "--login-keys", folder.resolve(keys)))
                    .startsWith("0 1 bot joined");
            while (!server.call(Server::isDeserted).join()) {
                Thread.onSpinWait();
            }
        }

        assertThat(joined).containsExactly("bot1", "bot1", "bot1-2");
        assertThat(run("user", "release", world, "BOT1"))
                .isEqualTo("0 Released bot1. The next login with that name gets its player.");
    }

    @Test
    void metricsCountWhatWasSentAndTheRunReplays() throws Exception {
        try (MetricsEndpoint metrics = new MetricsEndpoint(LOOPBACK, server)) {
            assertThat(run(
                            "bots",
                            server.listen(LOOPBACK),
                            "--count",
                            2,
                            "--seconds",
                            0,
                            "--login-keys",
                            folder.resolve("keys")))
                    .startsWith("0 2 bots joined");

            assertThat(get(metrics.address() + "/health")).isEqualTo("200 ok\n");
            assertThat(get(metrics.address() + "/metrics"))
                    .containsPattern("terrace_tick_seconds_count [1-9]")
                    .containsPattern("terrace_sent_bytes_total [1-9]")
                    .contains(
                            "terrace_chunk_downloads_total 2.0",
                            "terrace_players ",
                            "terrace_commit_seconds_bucket",
                            "terrace_queued_bytes ");
            server.close();
            assertThat(get(metrics.address() + "/health")).isEqualTo("503 the server has stopped\n");
        }
        assertThat(run("replay", folder.resolve("run.rec"))).startsWith("0 ").contains("gave the recorded states");
        assertThat(run("replay", world.resolve("world.toml"))).startsWith("1 ").endsWith("it is not a recording");
    }

    @Test
    void anErrorOnAWorkerFailsTheHealthCheckAndErrorsAreCounted() throws Exception {
        try (MetricsEndpoint metrics = new MetricsEndpoint(LOOPBACK, server)) {
            server.post(running -> running.world()
                    .inBackground(
                            () -> {
                                throw new StackOverflowError();
                            },
                            result -> {}));
            while (server.load().join().backgroundJobs() > 0) {
                Thread.onSpinWait();
            }

            assertThat(get(metrics.address() + "/health")).isEqualTo("503 the server failed in a worker\n");
            assertThat(get(metrics.address() + "/metrics"))
                    .contains(
                            "terrace_server_errors_total 1.0",
                            "terrace_game_errors_total 1.0",
                            "terrace_script_errors_total 0.0",
                            "terrace_stopped_scripts 0.0");
        }
    }

    @Test
    void aCallerWhoStallsDoesNotHoldUpTheHealthCheck() throws Exception {
        try (MetricsEndpoint metrics = new MetricsEndpoint(LOOPBACK, server);
                Socket staller = new Socket(
                        LOOPBACK.getAddress(), URI.create(metrics.address()).getPort())) {
            staller.getOutputStream().write("GET /health HTTP/1.1\r\n".getBytes(UTF_8));

            assertThat(get(metrics.address() + "/health")).isEqualTo("200 ok\n");
        }
    }

    @Test
    void aServerThatCannotStartLeavesNoRecordingAndKeepsAnOlderOne() {
        server.close();
        Path next = folder.resolve("next.rec");

        assertThat(run("serve", world, "--listen", "0.0.0.0:0", "--record", next))
                .contains("beyond loopback");
        assertThat(run("serve", world, "--record", folder.resolve("run.rec"))).endsWith("a file is in the way");

        assertThat(next).doesNotExist();
        assertThat(folder.resolve("run.rec")).isNotEmptyFile();
    }

    static String get(String address) throws IOException, InterruptedException {
        HttpResponse<String> response = HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    /** The exit status, and then all that was printed. */
    private static String run(Object... words) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int status = Main.commandLine()
                .setOut(out)
                .setErr(out)
                .execute(Stream.of(words).map(String::valueOf).toArray(String[]::new));
        return status + " " + printed.toString().strip();
    }
}
