package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.codec.PresetCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.object.Preset;
import java.util.stream.Stream;

/** Stores the builders' templates and choices, and tells this server's editors of them. Tick thread only. */
record PresetManager(Players players, Saver saver) {
    void list(EditorRequest request) {
        request.read(WorldStore::presets, presets -> {
            Wire.BuildNews.Presets wire = PresetCodec.encode(presets);
            players.all()
                    .forEach(player -> player.disclosure()
                            .tellEditor(Wire.BuildNews.newBuilder().setPresets(wire)));
            request.done();
        });
    }

    void put(EditorRequest request, Preset preset) {
        request.read(WorldStore::presets, stored -> {
            if (!preset.isEmpty()) {
                PresetCodec.checkSize(Stream.concat(
                                stored.stream().filter(other -> !other.emptied().equals(preset.emptied())),
                                Stream.of(preset))
                        .toList());
            }
            saver.write(new Write.PutPreset(preset));
            request.whenDurable(() -> list(request));
        });
    }
}
