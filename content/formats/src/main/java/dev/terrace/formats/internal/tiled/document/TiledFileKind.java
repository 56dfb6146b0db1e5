package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceFiles;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file is whose extension a Tiled map could have. A game's folder holds much other XML and JSON. */
public enum TiledFileKind {
    /** A map, or a damaged file that began as one. */
    MAP,
    /** A map that holds rules for Tiled's automapping, and is no place in the game. */
    AUTOMAPPING_RULES,
    OTHER,
    /** Neither XML nor JSON as far as it would have to be read to tell. */
    UNREADABLE;

    private static final Set<String> MAP_EXTENSIONS = Set.of("tmx", "tmj");
    private static final Set<String> MAP_MEMBERS = Set.of("layers", "infinite", "compressionlevel", "orientation");

    /** The names of the layers of a rule map, with those from before Tiled 0.9. */
    private static final Pattern INPUT = Pattern.compile("input[^_]*_.+|rule(not)?set", Pattern.CASE_INSENSITIVE);

    private static final Pattern OUTPUT = Pattern.compile("(output[^_]*|rule\\d*)_.+", Pattern.CASE_INSENSITIVE);

    /** Skims a file, and holds none of its cells. */
    public static TiledFileKind of(Path file) {
        String extension = SourceFiles.extension(file);
        Skim skim = new Skim();
        try (InputStream in = Files.newInputStream(file)) {
            if (extension.equals("json") || extension.equals("tmj")) {
                skim.json(in);
            } else {
                skim.xml(new XmlCursor(file, in));
            }
        } catch (JacksonException | CharConversionException | FileException damaged) {
            return skim.beganAsMap || MAP_EXTENSIONS.contains(extension) ? MAP : UNREADABLE;
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
        if (skim.isMap && skim.hasInput && skim.hasOutput) {
            return AUTOMAPPING_RULES;
        }
        return skim.isMap || MAP_EXTENSIONS.contains(extension) ? MAP : OTHER;
    }

    private static final class Skim {
        boolean beganAsMap;
        boolean isMap;
        boolean hasInput;
        boolean hasOutput;

        void xml(XmlCursor xml) {
            int depth = 0;
            do {
                XmlCursor.Token token = xml.next();
                if (token == XmlCursor.Token.START) {
                    TiledElement element = xml.start();
                    if (depth++ == 0) {
                        isMap = element.tag().equals("map") && element.has("tilewidth");
                        beganAsMap = isMap;
                    } else if (element.tag().equals("layer") || element.tag().equals("objectgroup")) {
                        noteLayer(element.string("name"));
                    }
                } else if (token == XmlCursor.Token.END) {
                    depth--;
                }
            } while (isMap && depth > 0);
        }

        void json(InputStream in) throws IOException {
            Set<String> members = new HashSet<>();
            String type = "map";
            try (JsonParser json = JsonTree.PARSERS.createParser(in)) {
                if (json.nextToken() == null) {
                    throw new CharConversionException("it is empty");
                }
                while (json.hasCurrentToken() && !json.getParsingContext().inRoot()) {
                    JsonStreamContext holder = json.getParsingContext();
                    if (json.hasToken(JsonToken.FIELD_NAME) && holder.getNestingDepth() == 1) {
                        if (MAP_MEMBERS.contains(json.currentName()) || "tilewidth".equals(json.currentName())) {
                            members.add(json.currentName());
                        }
                        beganAsMap |= MAP_MEMBERS.contains(json.currentName());
                    } else if (json.hasToken(JsonToken.VALUE_STRING) && holder.getNestingDepth() == 1) {
                        type = "type".equals(json.currentName()) ? json.getText() : type;
                    } else if (json.hasToken(JsonToken.VALUE_STRING) && isNameOfLayer(holder)) {
                        noteLayer(json.getText());
                    }
                    json.nextToken();
                }
            }
            isMap = type.equals("map") && members.containsAll(List.of("layers", "tilewidth"));
        }

        private static boolean isNameOfLayer(JsonStreamContext holder) {
            return "name".equals(holder.getCurrentName())
                    && holder.getNestingDepth() > 2
                    && "layers".equals(holder.getParent().getParent().getCurrentName());
        }

        private void noteLayer(String name) {
            hasInput |= INPUT.matcher(name).matches();
            hasOutput |= OUTPUT.matcher(name).matches();
        }
    }
}
