package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.object.Preset;
import java.util.List;

/** Templates, and the choices of properties. */
public final class PresetCodec {
    private PresetCodec() {}

    /** Throws a {@link TerraceException} if a world could not hold these presets. */
    public static void checkSize(List<Preset> presets) {
        WorldLimits.checkRange(
                "the size of the templates and choices in bytes",
                encode(presets).getSerializedSize(),
                0,
                Protocol.MAX_PRESET_BYTES);
    }

    public static Wire.BuildNews.Presets encode(List<Preset> presets) {
        return Wire.BuildNews.Presets.newBuilder()
                .addAllPresets(presets.stream().map(PresetCodec::encode).toList())
                .build();
    }

    static Wire.Preset encode(Preset preset) {
        Wire.Preset.Builder wire = Wire.Preset.newBuilder().setName(preset.name());
        if (preset instanceof Preset.Template template) {
            wire.getTemplateBuilder()
                    .addAllObjects(
                            template.objects().stream().map(ObjectCodec::encode).toList());
        } else if (preset instanceof Preset.Choices choices) {
            wire.getChoicesBuilder().addAllValues(choices.values());
        }
        return wire.build();
    }

    public static Preset decode(Wire.Preset wire) {
        return switch (wire.getKindCase()) {
            case TEMPLATE ->
                new Preset.Template(
                        wire.getName(),
                        wire.getTemplate().getObjectsList().stream()
                                .map(ObjectCodec::decode)
                                .toList());
            case CHOICES -> new Preset.Choices(wire.getName(), wire.getChoices().getValuesList());
            case KIND_NOT_SET -> throw new TerraceException("a preset is of no known kind");
        };
    }
}
