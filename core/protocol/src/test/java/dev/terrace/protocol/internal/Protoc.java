package dev.terrace.protocol.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.TextFormat;
import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.wire.Wire;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The protoc that the build fetched, and protobuf-java: two other implementations to hold the generated one against. */
final class Protoc {
    private static final FileDescriptor SCHEMA = schema();

    private Protoc() {}

    static Descriptor type(String name) {
        return SCHEMA.findMessageTypeByName(name);
    }

    static List<Descriptor> messageTypes() {
        return SCHEMA.getMessageTypes().stream().flatMap(Protoc::withNested).toList();
    }

    static byte[] encode(Descriptor type, Path text) {
        return run("--encode=" + type.getFullName(), ProcessBuilder.Redirect.from(text.toFile()));
    }

    static DynamicMessage parseText(Descriptor type, String text) throws IOException {
        DynamicMessage.Builder builder = DynamicMessage.newBuilder(type);
        TextFormat.merge(text, builder);
        return builder.build();
    }

    /** Parses with Terrace's own class for that type. */
    static ProtoMessage parse(Descriptor type, byte[] bytes) throws ReflectiveOperationException {
        String nestedName =
                type.getFullName().substring(SCHEMA.getPackage().length()).replace('.', '$');
        try {
            return (ProtoMessage) Class.forName(Wire.class.getName() + nestedName)
                    .getMethod("parseFrom", byte[].class)
                    .invoke(null, (Object) bytes);
        } catch (InvocationTargetException e) {
            throw (RuntimeException) e.getCause();
        }
    }

    private static FileDescriptor schema() {
        Path file = Path.of("target", "terrace.desc");
        run("--descriptor_set_out=" + file, ProcessBuilder.Redirect.PIPE);
        try {
            return FileDescriptor.buildFrom(
                    FileDescriptorSet.parseFrom(Files.readAllBytes(file)).getFile(0), new FileDescriptor[0]);
        } catch (IOException | DescriptorValidationException e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] run(String option, ProcessBuilder.Redirect input) {
        try (Stream<Path> files = Files.walk(Path.of("target"))) {
            Path program = files.filter(file -> file.getFileName().toString().matches("protoc-.*\\.exe"))
                    .findFirst()
                    .orElseThrow();
            Process process = new ProcessBuilder(
                            program.toString(), "-Isrc/main/protobuf", option, "terrace/terrace.proto")
                    .redirectInput(input)
                    .redirectErrorStream(true)
                    .start();
            byte[] output = process.getInputStream().readAllBytes();
            assertThat(process.waitFor()).as(new String(output, UTF_8)).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static Stream<Descriptor> withNested(Descriptor type) {
        return Stream.concat(Stream.of(type), type.getNestedTypes().stream().flatMap(Protoc::withNested));
    }
}
