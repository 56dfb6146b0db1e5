package dev.terrace.desktop.internal.audio;

import com.badlogic.gdx.files.FileHandle;
import dev.terrace.world.internal.media.SoundFormat;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A sound file in memory, in the only form that libGDX reads. It chooses the decoder by the name's ending. */
final class SoundBytes extends FileHandle {
    private final byte[] content;

    SoundBytes(SoundFormat format, byte[] content) {
        super("sound." + format.extension());
        this.content = content;
    }

    @Override
    public InputStream read() {
        return new ByteArrayInputStream(content);
    }

    @Override
    public long length() {
        return content.length;
    }
}
