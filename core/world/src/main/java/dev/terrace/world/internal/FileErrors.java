package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns a failed file operation into a message for the user. */
public final class FileErrors {
    private FileErrors() {}

    public static TerraceException of(Path file, IOException failure) {
        return new TerraceException(file + ": " + causeOf(failure), failure);
    }

    /** Describes the cause of a failure without the path. For most of these, the JDK's own message is only the path. */
    public static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text; save it as UTF-8";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return String.valueOf(failure.getMessage());
    }
}
