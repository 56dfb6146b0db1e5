package dev.terrace.wiregen.internal;

import com.google.protobuf.Descriptors.FieldDescriptor;

/**
 * How one protobuf type appears in Java.
 *
 * @param unset the Java expression for what a field holds when it is left out
 * @param method the method of {@code FieldSink} and {@code ProtoReader} that writes and reads it
 */
record FieldType(String java, String boxed, String unset, String method, int wireType) {
    static FieldType of(FieldDescriptor field) {
        int wireType = field.getLiteType().getWireType();
        return switch (field.getType()) {
            case UINT32 -> new FieldType("int", "Integer", "0", "uint32", wireType);
            case SINT32 -> new FieldType("int", "Integer", "0", "sint32", wireType);
            case FIXED32 -> new FieldType("int", "Integer", "0", "fixed32", wireType);
            case UINT64 -> new FieldType("long", "Long", "0L", "uint64", wireType);
            case SINT64 -> new FieldType("long", "Long", "0L", "sint64", wireType);
            case FLOAT -> new FieldType("float", "Float", "0f", "float32", wireType);
            case DOUBLE -> new FieldType("double", "Double", "0d", "float64", wireType);
            case BOOL -> new FieldType("boolean", "Boolean", "false", "bool", wireType);
            case STRING -> new FieldType("String", "String", "\"\"", "string", wireType);
            case BYTES -> new FieldType("ByteString", "ByteString", "ByteString.EMPTY", "bytes", wireType);
            case ENUM -> {
                String name = javaName(field, field.getEnumType().getFullName());
                String first = field.getEnumType().getValues().get(0).getName();
                yield new FieldType(name, name, name + "." + first, "constant", wireType);
            }
            case MESSAGE -> {
                String name = javaName(field, field.getMessageType().getFullName());
                yield new FieldType(name, name, name + ".getDefaultInstance()", "message", wireType);
            }
            default ->
                throw new IllegalArgumentException(
                        field.getFullName() + " has the unsupported type " + field.getType());
        };
    }

    /** The test of whether {@code value} must be written. A negative zero must, so floats are told by their bits. */
    String differsFromUnset(String value) {
        return switch (java) {
            case "float" -> "Float.floatToRawIntBits(" + value + ") != 0";
            case "double" -> "Double.doubleToRawLongBits(" + value + ") != 0";
            case "String", "ByteString" -> "!" + value + ".isEmpty()";
            default -> value + " != " + unset;
        };
    }

    /** The expression that reads one value from {@code in}. */
    String read() {
        return switch (method) {
            case "constant" -> java + ".of(in.uint32())";
            case "message" -> "in.message(new " + java + "())";
            default -> "in." + method + "()";
        };
    }

    private static String javaName(FieldDescriptor field, String fullName) {
        String outerClass = field.getFile().getOptions().getJavaOuterClassname();
        return outerClass + fullName.substring(field.getFile().getPackage().length());
    }
}
