package dev.terrace.bench.internal.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.terrace.bench.internal.harness.ChildProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** Serves Phaser's page and a map on loopback. Nothing is compressed, as there that would only cost time. */
final class PhaserSite implements AutoCloseable {
    private final HttpServer server;

    PhaserSite(Path mapFolder) throws IOException {
        Path peer = ChildProcess.peerFolder("phaser");
        Path library;
        try (ChildProcess installer = new ChildProcess(ChildProcess.peer("phaser"))) {
            library = Path.of(installer.answer());
        }
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        offer(peer.resolve("index.html"), "text/html");
        offer(peer.resolve("game.js"), "text/javascript");
        offer(library, "text/javascript");
        offer(mapFolder.resolve("map.tmj"), "application/json");
        offer(mapFolder.resolve("sheet.png"), "image/png");
        server.start();
    }

    String link() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/index.html";
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void offer(Path file, String type) throws IOException {
        byte[] content = Files.readAllBytes(file);
        server.createContext("/" + file.getFileName(), request -> {
            try (HttpExchange exchange = request) {
                exchange.getResponseHeaders().set("Content-Type", type);
                exchange.getResponseHeaders().set("Connection", "close");
                exchange.sendResponseHeaders(200, content.length);
                exchange.getResponseBody().write(content);
            }
        });
    }
}
