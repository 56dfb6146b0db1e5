package dev.terrace.protocol.internal.proto;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A generated message. It is immutable once it has been built or read, and is equal to one with the same bytes. */
public abstract class ProtoMessage {
    /** Gives each field that is set to {@code out}, in the order of their numbers. */
    protected abstract void writeTo(FieldSink out);

    /** Reads the value that follows {@code tag}. Returns false, having read nothing, if no field has that tag. */
    protected abstract boolean readField(int tag, ProtoReader in);

    protected abstract int fieldCount();

    public final byte[] toByteArray() {
        ProtoWriter out = new ProtoWriter();
        writeTo(out);
        return out.toArray();
    }

    public final ByteString toByteString() {
        return ByteString.wrap(toByteArray());
    }

    public final int getSerializedSize() {
        ProtoWriter out = new ProtoWriter();
        writeTo(out);
        return out.size();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof ProtoMessage that
                        && getClass().equals(that.getClass())
                        && Arrays.equals(toByteArray(), that.toByteArray()));
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(toByteArray());
    }

    /** The message in protobuf's text format. */
    @Override
    public final String toString() {
        TextPrinter out = new TextPrinter();
        writeTo(out);
        return out.toString();
    }
}
