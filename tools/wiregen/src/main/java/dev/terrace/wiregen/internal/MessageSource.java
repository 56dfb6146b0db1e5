package dev.terrace.wiregen.internal;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Generates a message class, with its builder and its nested types. */
final class MessageSource {
    private final Descriptor type;
    private final String name;
    private final JavaSource out;
    private final List<FieldSource> fields;

    MessageSource(Descriptor type, JavaSource out) {
        this.type = type;
        this.out = out;
        name = type.getName();
        fields = type.getFields().stream()
                .sorted(Comparator.comparingInt(FieldDescriptor::getNumber))
                .map(field -> new FieldSource(field, out))
                .toList();
    }

    static String noCase(OneofDescriptor oneOf) {
        return caseType(oneOf) + "." + noCaseConstant(oneOf);
    }

    void write() {
        out.block("public static final class " + name + " extends ProtoMessage", () -> {
            type.getEnumTypes().forEach(nested -> EnumSource.write(nested, out));
            type.getNestedTypes().forEach(nested -> new MessageSource(nested, out).write());
            type.getRealOneofs().forEach(this::writeCaseEnum);
            writeFactories();
            type.getRealOneofs().forEach(this::writeOneOfMembers);
            fields.forEach(FieldSource::writeMessageMembers);
            writeCodec();
            writeBuilder();
        });
    }

    private void writeFactories() {
        Map<String, String> names = Map.of("name", name);
        out.line("private static final {name} DEFAULT = new {name}();", names);
        out.line("private {name}() {}", names);
        out.line("public static {name} getDefaultInstance() { return DEFAULT; }", names);
        out.line("public static Builder newBuilder() { return new Builder(); }");
        out.line("public Builder toBuilder() { return Builder.of(this); }");
        out.line("public static {name} parseFrom(byte[] bytes) { return parseFrom(bytes, Long.MAX_VALUE); }", names);
        out.line(
                "public static {name} parseFrom(byte[] bytes, long maxHeapBytes) "
                        + "{ return ProtoReader.read(new {name}(), bytes, maxHeapBytes); }",
                names);
        out.line(
                "public static long heapBytesOf(byte[] bytes) { return ProtoReader.measure(new {name}(), bytes); }",
                names);
    }

    private void writeCodec() {
        out.line("@Override protected int fieldCount() { return " + fields.size() + "; }");
        out.block("@Override protected void writeTo(FieldSink out)", () -> fields.forEach(FieldSource::writeEncoding));
        out.block("@Override protected boolean readField(int tag, ProtoReader in)", () -> {
            out.block("switch (tag)", () -> {
                fields.forEach(FieldSource::writeDecoding);
                out.line("default: return false;");
            });
        });
    }

    private void writeBuilder() {
        out.block("public static final class Builder extends ProtoBuilder<" + name + ">", () -> {
            out.line("private Builder() {}");
            type.getRealOneofs().forEach(this::writeOneOfMembers);
            fields.forEach(FieldSource::writeBuilderMembers);
            out.block("private static Builder of(" + name + " from)", () -> writeCopy("Builder"));
            out.block("@Override public " + name + " build()", () -> {
                out.line("Builder from = this;");
                writeCopy(name);
            });
        });
    }

    private void writeCopy(String target) {
        out.line(target + " to = new " + target + "();");
        for (OneofDescriptor oneOf : type.getRealOneofs()) {
            out.line(
                    "to.{var} = built(from.{var}); to.{var}case = from.{var}case;",
                    Map.of("var", oneOf.getName() + "_"));
        }
        fields.forEach(FieldSource::writeCopy);
        out.line("return to;");
    }

    private void writeCaseEnum(OneofDescriptor oneOf) {
        out.block("public enum " + caseType(oneOf), () -> {
            oneOf.getFields().forEach(field -> out.line(field.getName().toUpperCase(Locale.ROOT) + ","));
            out.line(noCaseConstant(oneOf));
        });
    }

    private void writeOneOfMembers(OneofDescriptor oneOf) {
        Map<String, String> names =
                Map.of("var", oneOf.getName() + "_", "Case", caseType(oneOf), "none", noCase(oneOf));
        out.line("private Object {var};", names);
        out.line("private {Case} {var}case = {none};", names);
        out.line("public {Case} get{Case}() { return {var}case; }", names);
    }

    private static String caseType(OneofDescriptor oneOf) {
        return FieldSource.upperCamel(oneOf.getName()) + "Case";
    }

    private static String noCaseConstant(OneofDescriptor oneOf) {
        return oneOf.getName().replace("_", "").toUpperCase(Locale.ROOT) + "_NOT_SET";
    }
}
