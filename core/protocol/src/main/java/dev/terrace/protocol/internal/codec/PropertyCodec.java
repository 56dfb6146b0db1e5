package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Unicode;
import dev.terrace.world.map.Property;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Objects' properties. */
public final class PropertyCodec {
    private PropertyCodec() {}

    public static List<Wire.Property> encode(Map<String, Property> properties) {
        return properties.entrySet().stream()
                .map(entry -> encode(entry.getKey(), entry.getValue()))
                .toList();
    }

    static Wire.Property encode(String name, Property property) {
        Wire.Property.Builder wire = Wire.Property.newBuilder();
        if (Unicode.isWellFormed(name)) {
            wire.setName(name);
        } else {
            wire.setNameUtf16(codeUnitsOf(name));
        }
        if (property instanceof Property.Text text && !Unicode.isWellFormed(text.value())) {
            wire.setTextUtf16(codeUnitsOf(text.value()));
        } else if (property instanceof Property.Text text) {
            wire.setText(text.value());
        } else if (property instanceof Property.Whole whole) {
            wire.setWhole(whole.value());
        } else if (property instanceof Property.Real real) {
            wire.setReal(real.value());
        } else if (property instanceof Property.Flag flag) {
            wire.setFlag(flag.value());
        } else if (property instanceof Property.Colour colour) {
            wire.setColourArgb(colour.argb());
        } else if (property instanceof Property.FilePath path) {
            wire.setFilePath(path.value());
        } else if (property instanceof Property.Reference reference) {
            wire.setObjectId(reference.objectId());
        } else if (property instanceof Property.Group group) {
            wire.getGroupBuilder().setType(group.type()).addAllMembers(encode(group.members()));
        } else if (property instanceof Property.Items items) {
            wire.getItemsBuilder()
                    .addAllMembers(items.values().stream()
                            .map(item -> encode("", item))
                            .toList());
        } else {
            throw new TerraceException("a property has no value");
        }
        return wire.build();
    }

    public static Map<String, Property> decode(List<Wire.Property> wire) {
        Map<String, Property> properties = new HashMap<>();
        wire.forEach(property -> properties.put(nameOf(property), decode(property)));
        return properties;
    }

    static Property decode(Wire.Property wire) {
        return switch (wire.getValueCase()) {
            case TEXT -> new Property.Text(wire.getText());
            case TEXT_UTF16 -> new Property.Text(textOf(wire.getTextUtf16()));
            case WHOLE -> new Property.Whole(wire.getWhole());
            case REAL -> new Property.Real(wire.getReal());
            case FLAG -> new Property.Flag(wire.getFlag());
            case COLOUR_ARGB -> new Property.Colour(wire.getColourArgb());
            case FILE_PATH -> new Property.FilePath(wire.getFilePath());
            case OBJECT_ID -> new Property.Reference(wire.getObjectId());
            case GROUP ->
                new Property.Group(
                        wire.getGroup().getType(), decode(wire.getGroup().getMembersList()));
            case ITEMS ->
                new Property.Items(wire.getItems().getMembersList().stream()
                        .map(PropertyCodec::decode)
                        .toList());
            case VALUE_NOT_SET -> throw new TerraceException("a property has no value");
        };
    }

    private static String nameOf(Wire.Property wire) {
        return wire.getNameUtf16().isEmpty() ? wire.getName() : textOf(wire.getNameUtf16());
    }

    // The UTF-16 charsets would replace the lone surrogates that this is for.
    private static ByteString codeUnitsOf(String text) {
        ByteBuffer bytes = ByteBuffer.allocate(text.length() * Character.BYTES);
        bytes.asCharBuffer().put(text);
        return ByteString.wrap(bytes.array());
    }

    private static String textOf(ByteString codeUnits) {
        return codeUnits.asReadOnlyByteBuffer().asCharBuffer().toString();
    }
}
