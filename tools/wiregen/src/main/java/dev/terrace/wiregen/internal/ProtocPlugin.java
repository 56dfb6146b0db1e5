package dev.terrace.wiregen.internal;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorResponse;
import java.io.IOException;

/**
 * Writes one class for each {@code .proto} file, with the same getters and builders as protoc's own Java output, but
 * without descriptors or reflection, so that it compiles for the browser. It takes the part of proto3 that Terrace
 * uses, and fails the build for anything else.
 */
public final class ProtocPlugin {
    private ProtocPlugin() {}

    public static void main(String[] args) throws IOException, DescriptorValidationException {
        CodeGeneratorResponse.Builder response = CodeGeneratorResponse.newBuilder()
                .setSupportedFeatures(CodeGeneratorResponse.Feature.FEATURE_PROTO3_OPTIONAL_VALUE);
        for (FileDescriptorProto proto :
                CodeGeneratorRequest.parseFrom(System.in).getProtoFileList()) {
            FileDescriptor file = FileDescriptor.buildFrom(proto, new FileDescriptor[0]);
            String javaPackage = file.getOptions().getJavaPackage();
            String outerClass = file.getOptions().getJavaOuterClassname();
            response.addFileBuilder()
                    .setName(javaPackage.replace('.', '/') + "/" + outerClass + ".java")
                    .setContent(source(file, javaPackage, outerClass));
        }
        response.build().writeTo(System.out);
        System.out.flush();
    }

    private static String source(FileDescriptor file, String javaPackage, String outerClass) {
        JavaSource out = new JavaSource();
        out.line("// Generated from " + file.getName() + ". Do not edit.");
        out.line("package " + javaPackage + ";");
        out.line("import dev.terrace.protocol.internal.proto.*;");
        out.line("import java.util.*;");
        out.line("@SuppressWarnings(\"all\")");
        out.block("public final class " + outerClass, () -> {
            out.line("private " + outerClass + "() {}");
            file.getEnumTypes().forEach(type -> EnumSource.write(type, out));
            file.getMessageTypes().forEach(type -> new MessageSource(type, out).write());
        });
        return out.toString();
    }
}
