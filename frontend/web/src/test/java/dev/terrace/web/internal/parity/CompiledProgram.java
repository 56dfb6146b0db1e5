package dev.terrace.web.internal.parity;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** A class of the tests, compiled with the page's settings and served on loopback. */
final class CompiledProgram implements AutoCloseable {
    private static final String RUN = """
            const [isWasm, args] = arguments;
            return (async () => {
              const runtime = isWasm && await import("/runtime");
              const program = isWasm ? (await runtime.load("/program")).exports : await import("/program");
              globalThis.answers = [];
              program.main(args);
              return answers;
            })();
            """;

    private final boolean isWasm;
    private final HttpServer server;

    CompiledProgram(Class<?> main, TeaVMTargetType target, Path folder) throws IOException, TeaVMToolException {
        isWasm = target == TeaVMTargetType.WEBASSEMBLY_GC;
        byte[] program = compile(main, target, folder.resolve(isWasm ? "program.wasm" : "program.js"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        offer("/", "text/html", new byte[0]);
        offer("/program", isWasm ? "application/wasm" : "text/javascript", program);
        try (InputStream runtime =
                TeaVMTool.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js")) {
            offer("/runtime", "text/javascript", runtime.readAllBytes());
        }
        server.start();
    }

    /** Runs its main method, and returns what that added to the page's {@code answers}. */
    List<String> run(ChromeDriver browser, List<String> arguments) {
        browser.get("http://127.0.0.1:" + server.getAddress().getPort() + "/");
        return ((List<?>) browser.executeScript(RUN, isWasm, arguments))
                .stream().map(String::valueOf).toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static byte[] compile(Class<?> main, TeaVMTargetType target, Path output)
            throws IOException, TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(main.getClassLoader());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .filter(File::exists)
                .toList());
        tool.setMainClass(main.getName());
        tool.setTargetType(target);
        tool.setTargetDirectory(output.getParent().toFile());
        tool.setTargetFileName(output.getFileName().toString());
        tool.setJsModuleType(JSModuleType.ES2015);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        tool.setStrict(true);
        tool.generate();

        List<String> problems = new ArrayList<>();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new EmptyTeaVMToolLog() {
                    @Override
                    public void error(String text) {
                        problems.add(text);
                    }
                });
        assertThat(problems).isEmpty();
        return Files.readAllBytes(output);
    }

    private void offer(String path, String type, byte[] content) {
        server.createContext(path, request -> {
            try (HttpExchange exchange = request) {
                exchange.getResponseHeaders().set("Content-Type", type);
                exchange.sendResponseHeaders(200, content.length);
                exchange.getResponseBody().write(content);
            }
        });
    }
}
