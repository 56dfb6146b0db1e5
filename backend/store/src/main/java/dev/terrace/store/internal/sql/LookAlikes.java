package dev.terrace.store.internal.sql;

import com.ibm.icu.text.SpoofChecker;
import dev.terrace.world.internal.NameKeys;

/** Finds names that a reader would take for one another, by the confusable characters of Unicode's UTS #39. */
final class LookAlikes {
    private static final SpoofChecker CHECKER = new SpoofChecker.Builder().build();

    private LookAlikes() {}

    /** Whether two names look alike as they are written, or once both are in lower case. */
    static boolean areAlike(String first, String second) {
        return asWritten(first).equals(asWritten(second))
                || asWritten(NameKeys.of(first)).equals(asWritten(NameKeys.of(second)));
    }

    /**
     * A form that names which look alike share, to find candidates by an index. A capital I resembles an l and a small
     * one does not, so here the two letters are one.
     */
    static String skeletonOf(String name) {
        return asWritten(name).replace('i', 'l');
    }

    // The second pass is for small letters that resemble something which their capitals do not, as m does rn.
    private static String asWritten(String name) {
        return NameKeys.of(CHECKER.getSkeleton(NameKeys.of(CHECKER.getSkeleton(name))));
    }
}
