package dev.terrace.store.internal;

import dev.terrace.world.map.Property;
import org.jspecify.annotations.Nullable;

/** A change to one row of a game's table. */
public sealed interface RowChange {
    /** What the row holds after this change. Null stands for no row. */
    @Nullable
    Property applyTo(@Nullable Property before);

    /** Puts a value, or removes the row if that is null. */
    record Put(@Nullable Property value) implements RowChange {
        @Override
        public @Nullable Property applyTo(@Nullable Property before) {
            return value;
        }
    }

    /** Adds a number to the row's. A missing row counts as 0, and one that holds anything else stays as it is. */
    record Add(Property amount) implements RowChange {
        @Override
        public Property applyTo(@Nullable Property before) {
            if (before == null) {
                return amount;
            }
            Double first = numberIn(before);
            Double second = numberIn(amount);
            if (first == null || second == null) {
                return before;
            }
            if (before instanceof Property.Whole whole && amount instanceof Property.Whole more) {
                try {
                    return new Property.Whole(Math.addExact(whole.value(), more.value()));
                } catch (ArithmeticException overflow) {
                    // A score that wrapped round would fall from the top of its table to the bottom.
                }
            }
            return new Property.Real(Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, first + second)));
        }
    }

    /** The one change that does this one and then the next. */
    default RowChange then(RowChange next) {
        if (next instanceof Put) {
            return next;
        }
        return this instanceof Add add
                ? new Add(((Add) next).applyTo(add.amount()))
                : new Put(next.applyTo(applyTo(null)));
    }

    /** Whether this is an addition that a row with this value would ignore. */
    default boolean isIgnoredBy(@Nullable Property value) {
        return this instanceof Add && value != null && numberIn(value) == null;
    }

    /** A value as a number, or null if it is none. */
    static @Nullable Double numberIn(@Nullable Property value) {
        if (value instanceof Property.Whole whole) {
            return (double) whole.value();
        }
        return value instanceof Property.Real real ? real.value() : null;
    }
}
