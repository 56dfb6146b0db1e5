package dev.terrace.protocol.internal;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;

/**
 * Estimates the heap that a message will take, from its bytes and before anything is allocated for it. Two bytes can
 * stand for an empty nested message of fifty, so a limit on bytes alone does not protect the heap. The estimate errs on
 * the high side.
 */
final class ParsedSize {
    /** No message's estimate is more than this many times its bytes, beyond the estimate of an empty one. */
    static final int MAX_GROWTH = 128;

    /** An object's header, protobuf's own fields, and the reference to it. */
    private static final int MESSAGE_BYTES = 40;

    private static final int FIELD_BYTES = 4;

    /** A string or byte string and its array, when they are empty. */
    private static final int STRING_BYTES = 56;

    /** The list of a repeated field, with its first array and the wrapper that makes it immutable. */
    static final int LIST_BYTES = 104;

    /** A number in a list that has room to grow, or a boxed one. */
    private static final int NUMBER_BYTES = 16;

    private ParsedSize() {}

    static long of(Descriptor type, CodedInputStream in) throws IOException {
        return ofMessage(type, in, 0);
    }

    static long ofEmpty(Descriptor type) {
        return MESSAGE_BYTES + (long) FIELD_BYTES * type.getFieldCount();
    }

    private static long ofMessage(Descriptor type, CodedInputStream in, int depth) throws IOException {
        if (depth > Protocol.MAX_NESTING) {
            throw new InvalidProtocolBufferException("it is nested more than " + Protocol.MAX_NESTING + " deep");
        }
        long bytes = ofEmpty(type);
        int lastTag = 0;
        for (int tag; (tag = in.readTag()) != 0; lastTag = tag) {
            FieldDescriptor field = type.findFieldByNumber(WireFormat.getTagFieldNumber(tag));
            if (field != null && field.isRepeated() && tag != lastTag) {
                bytes += LIST_BYTES;
            }
            if (field != null && WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_LENGTH_DELIMITED) {
                bytes += ofDelimited(field, in, depth);
            } else if (!in.skipField(tag)) {
                throw new InvalidProtocolBufferException("it ends a group that has not begun");
            } else if (field != null && (field.isRepeated() || field.getContainingOneof() != null)) {
                bytes += NUMBER_BYTES;
            }
        }
        return bytes;
    }

    private static long ofDelimited(FieldDescriptor field, CodedInputStream in, int depth) throws IOException {
        int length = in.readRawVarint32();
        if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
            int outerLimit = in.pushLimit(length);
            long bytes = ofMessage(field.getMessageType(), in, depth + 1);
            in.popLimit(outerLimit);
            return bytes;
        }
        in.skipRawBytes(length);
        return switch (field.getJavaType()) {
            // One letter beyond Latin-1 makes Java keep two bytes for each.
            case STRING -> STRING_BYTES + 2L * length;
            case BYTE_STRING -> STRING_BYTES + (long) length;
            // Packed numbers take at least one byte each.
            default -> (long) NUMBER_BYTES * length;
        };
    }
}
