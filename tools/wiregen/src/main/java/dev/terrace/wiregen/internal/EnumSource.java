package dev.terrace.wiregen.internal;

import com.google.protobuf.Descriptors.EnumDescriptor;

/** Generates an enum. */
final class EnumSource {
    private EnumSource() {}

    static void write(EnumDescriptor type, JavaSource out) {
        String name = type.getName();
        out.block("public enum " + name + " implements ProtoEnum", () -> {
            type.getValues().forEach(value -> out.line(value.getName() + "(" + value.getNumber() + "),"));
            out.line("UNRECOGNIZED(-1);");
            out.line("private final int number;");
            out.line(name + "(int number) { this.number = number; }");
            out.line("@Override public int getNumber() { return number; }");
            out.block("static " + name + " of(int number)", () -> {
                out.block("switch (number)", () -> {
                    type.getValues()
                            .forEach(value ->
                                    out.line("case " + value.getNumber() + ": return " + value.getName() + ";"));
                    out.line("default: return UNRECOGNIZED;");
                });
            });
        });
    }
}
