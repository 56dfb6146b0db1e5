package dev.terrace.protocol.internal.proto;

/** Prints fields in protobuf's text format, for logs and for the messages of failed tests. */
final class TextPrinter implements FieldSink {
    private final StringBuilder text = new StringBuilder();
    private String indent = "";

    @Override
    public void uint32(int field, String name, int value) {
        line(name, Integer.toUnsignedLong(value));
    }

    @Override
    public void sint32(int field, String name, int value) {
        line(name, value);
    }

    @Override
    public void fixed32(int field, String name, int value) {
        uint32(field, name, value);
    }

    @Override
    public void uint64(int field, String name, long value) {
        line(name, Long.toUnsignedString(value));
    }

    @Override
    public void sint64(int field, String name, long value) {
        line(name, value);
    }

    @Override
    public void float32(int field, String name, float value) {
        line(name, value);
    }

    @Override
    public void float64(int field, String name, double value) {
        line(name, value);
    }

    @Override
    public void bool(int field, String name, boolean value) {
        line(name, value);
    }

    @Override
    public void string(int field, String name, String value) {
        bytes(field, name, ByteString.copyFromUtf8(value));
    }

    @Override
    public void bytes(int field, String name, ByteString value) {
        line(name, "\"" + value + "\"");
    }

    @Override
    public void constant(int field, String name, ProtoEnum value) {
        line(name, value);
    }

    @Override
    public void message(int field, String name, ProtoMessage value) {
        String outer = indent;
        text.append(outer).append(name).append(" {\n");
        indent = outer + "  ";
        value.writeTo(this);
        indent = outer;
        text.append(outer).append("}\n");
    }

    @Override
    public void beginPacked(int field) {}

    @Override
    public void endPacked() {}

    @Override
    public String toString() {
        return text.toString();
    }

    private void line(String name, Object value) {
        text.append(indent).append(name).append(": ").append(value).append('\n');
    }
}
