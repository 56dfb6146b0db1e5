package dev.terrace.integration.simulation;

import java.util.Locale;
import java.util.Objects;

/** A promise that a run has broken. */
final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Promise {
        CONVERGENCE,
        DISCLOSURE,
        DURABILITY,
        RULES;

        void require(boolean holds, String complaint, Object... values) {
            if (!holds) {
                throw new Violation(this + ": " + String.format(Locale.ROOT, complaint, values));
            }
        }

        void requireEqual(Object actual, Object expected, String what) {
            require(Objects.equals(actual, expected), "%s is %s instead of %s", what, actual, expected);
        }
    }

    private Violation(String message) {
        super(message);
    }
}
