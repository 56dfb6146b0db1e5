package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.eachValue;
import static dev.terrace.store.internal.stored.Conversions.noStoredForm;

import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;

/** A custom value of a player or an object. */
sealed interface StoredProperty {
    Property toProperty();

    static StoredProperty of(Property property) {
        if (property instanceof Property.Text text) {
            return new Text(text.value());
        }
        if (property instanceof Property.Whole whole) {
            return new Whole(whole.value());
        }
        if (property instanceof Property.Real real) {
            return new Real(real.value());
        }
        if (property instanceof Property.Flag flag) {
            return new Flag(flag.value());
        }
        if (property instanceof Property.Colour colour) {
            return new Colour(colour.argb());
        }
        if (property instanceof Property.FilePath filePath) {
            return new FilePath(filePath.value());
        }
        if (property instanceof Property.Reference reference) {
            return new Reference(reference.objectId());
        }
        if (property instanceof Property.Group group) {
            return new Group(group.type(), eachValue(group.members(), StoredProperty::of));
        }
        if (property instanceof Property.Items items) {
            return new Items(each(items.values(), StoredProperty::of));
        }
        throw noStoredForm(property);
    }

    record Text(String value) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Text(value);
        }
    }

    record Whole(long value) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Whole(value);
        }
    }

    record Real(double value) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Real(value);
        }
    }

    record Flag(boolean value) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Flag(value);
        }
    }

    record Colour(int argb) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Colour(argb);
        }
    }

    record FilePath(String value) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.FilePath(value);
        }
    }

    record Reference(int objectId) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Reference(objectId);
        }
    }

    record Group(String type, Map<String, StoredProperty> members) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Group(type, eachValue(members, StoredProperty::toProperty));
        }
    }

    record Items(List<StoredProperty> values) implements StoredProperty {
        @Override
        public Property toProperty() {
            return new Property.Items(each(values, StoredProperty::toProperty));
        }
    }
}
