package dev.terrace.art.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows of characters, one a cell, from (0, 0). Outside them is blank. */
record Plan(List<String> rows) {
    /** What stands on the floor, in any plan. */
    private static final Map<Character, String> THINGS = Arrays.stream("""
            T=oak Y=pine C=cherry M=maple P=palm b=bush w=wheat p=pumpkin r=rock O=ore l=logs
            W=well S=stall !=signpost B=boat F=flag m=battlement c=chimney x=fence
            k=crate u=barrel $=chest t=table s=stool z=bed h=shelves I=pillar i=torch H=hearth L=lamp A=shrine
            """.split("\\s"))
            .collect(Collectors.toUnmodifiableMap(word -> word.charAt(0), word -> word.substring(2)));

    int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    int height() {
        return rows.size();
    }

    char at(int x, int y) {
        return y >= 0 && y < rows.size() && x >= 0 && x < rows.get(y).length()
                ? rows.get(y).charAt(x)
                : ' ';
    }

    /** The tile that stands in a cell, or null. */
    @Nullable
    String thing(int x, int y) {
        return THINGS.get(at(x, y));
    }

    /** The cells that hold one of some characters. */
    Autotile.Area area(String characters) {
        return (x, y) -> characters.indexOf(at(x, y)) >= 0;
    }
}
