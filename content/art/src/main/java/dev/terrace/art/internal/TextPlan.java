package dev.terrace.art.internal;

import dev.terrace.world.space.CellPos;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A layout in text, with one character for each cell, starting at (0, 0). Cells outside the rows are blank. */
public record TextPlan(List<String> rows) {
    /** The upright tile that each character stands for. All plans share this legend. */
    private static final Map<Character, String> THINGS = Arrays.stream("""
            T=oak Y=pine C=cherry M=maple P=palm b=bush w=wheat p=pumpkin r=rock O=ore l=logs
            W=well S=stall !=signpost B=boat F=flag c=chimney x=fence U=fountain n=bench v=planter f=blooms y=reeds
            k=crate u=barrel $=chest t=table s=stool z=bed h=shelves I=pillar i=torch H=hearth L=lamp A=shrine
            g=statue j=haystack e=cart d=stump Q=crystal
            """.split("\\s"))
            .collect(Collectors.toUnmodifiableMap(word -> word.charAt(0), word -> word.substring(2)));

    /** Reads a text file that ships beside a class. */
    public static TextPlan load(Class<?> beside, String name) {
        return new TextPlan(Resources.lines(beside, name));
    }

    public int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    public int height() {
        return rows.size();
    }

    public char at(int x, int y) {
        return y >= 0 && y < rows.size() && x >= 0 && x < rows.get(y).length()
                ? rows.get(y).charAt(x)
                : ' ';
    }

    public boolean holdsThing(int x, int y) {
        return THINGS.containsKey(at(x, y));
    }

    /** Puts the upright tile at (x, y) of the plan, if there is one, into the draft at {@code pos}. */
    public void furnish(MapDraft draft, CellPos pos, int x, int y) {
        String thing = THINGS.get(at(x, y));
        if (thing != null) {
            draft.put(pos, MapDraft.THINGS, thing);
        }
        if (at(x, y) == 'x') {
            draft.join(pos, MapDraft.DETAILS, "rails", Autotile.edgeMask(area("x"), x, y));
        }
    }

    /** The cells that hold any of the given characters. */
    public Autotile.Area area(String characters) {
        return (x, y) -> characters.indexOf(at(x, y)) >= 0;
    }
}
