package dev.terrace.protocol.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the generated classes against protobuf-java, on random messages of every type. */
class GeneratedCodecTest {
    private static final int MESSAGES_PER_TYPE = 20;

    private final Random random = new Random(1);

    @Test
    void readsAndWritesAsProtobufJavaDoes() throws Exception {
        for (Descriptor type : Protoc.messageTypes()) {
            for (int i = 0; i < MESSAGES_PER_TYPE; i++) {
                DynamicMessage expected = randomMessage(type, 0);
                ProtoMessage read = Protoc.parse(type, expected.toByteArray());

                assertThat(read.toByteArray()).as(type.getFullName()).isEqualTo(expected.toByteArray());
                assertThat(Protoc.parseText(type, read.toString())).isEqualTo(expected);
            }
        }
    }

    @Test
    void twoMessagesInARowAreMerged() throws Exception {
        for (Descriptor type : Protoc.messageTypes()) {
            byte[] both = randomMessage(type, 0)
                    .toByteString()
                    .concat(randomMessage(type, 0).toByteString())
                    .toByteArray();

            assertThat(DynamicMessage.parseFrom(type, Protoc.parse(type, both).toByteArray()))
                    .isEqualTo(DynamicMessage.parseFrom(type, both));
        }
    }

    @Test
    void refusesTheDamagedMessagesThatProtobufJavaRefuses() {
        int refused = 0;
        for (Descriptor type : Protoc.messageTypes()) {
            for (int i = 0; i < MESSAGES_PER_TYPE; i++) {
                byte[] whole = randomMessage(type, 0).toByteArray();
                if (whole.length == 0) {
                    continue;
                }
                byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
                try {
                    var unused = DynamicMessage.parseFrom(type, damaged);
                } catch (InvalidProtocolBufferException e) {
                    refused++;
                    assertThatThrownBy(() -> Protoc.parse(type, damaged))
                            .as(e.getMessage())
                            .isInstanceOf(TerraceException.class);
                }
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void aBuiltMessageDoesNotChangeWithItsBuilder() {
        Wire.ClientMessage.Builder builder = Wire.ClientMessage.newBuilder().addChat("one");
        builder.getHelloBuilder().setName("Ann");
        Wire.ClientMessage first = builder.build();

        builder.addChat("two").getHelloBuilder().setName("Bob");
        first.toBuilder().addChat("three");

        assertThat(first.getChatList()).containsExactly("one");
        assertThat(first.getHello().getName()).isEqualTo("Ann");
        assertThat(builder.build().getHello().getName()).isEqualTo("Bob");
    }

    private DynamicMessage randomMessage(Descriptor type, int depth) {
        DynamicMessage.Builder message = DynamicMessage.newBuilder(type);
        for (FieldDescriptor field : type.getFields()) {
            if (random.nextInt(2 + depth * depth) != 0) {
                continue;
            }
            if (field.isRepeated()) {
                for (int left = random.nextInt(4); left > 0; left--) {
                    message.addRepeatedField(field, randomValue(field, depth));
                }
            } else {
                message.setField(field, randomValue(field, depth));
            }
        }
        return message.build();
    }

    private Object randomValue(FieldDescriptor field, int depth) {
        return switch (field.getJavaType()) {
            case INT -> random.nextInt() >> random.nextInt(Integer.SIZE);
            case LONG -> random.nextLong() >> random.nextInt(Long.SIZE);
            case FLOAT -> (float) random.nextGaussian();
            case DOUBLE -> random.nextGaussian();
            case BOOLEAN -> random.nextBoolean();
            case STRING -> "a\"é中\uFFFD😀".repeat(random.nextInt(12));
            case BYTE_STRING -> {
                byte[] bytes = new byte[random.nextInt(50) == 0 ? 17_000 : random.nextInt(20)];
                random.nextBytes(bytes);
                yield ByteString.copyFrom(bytes);
            }
            case ENUM ->
                field.getEnumType()
                        .getValues()
                        .get(random.nextInt(field.getEnumType().getValues().size()));
            case MESSAGE -> randomMessage(field.getMessageType(), depth + 1);
        };
    }
}
