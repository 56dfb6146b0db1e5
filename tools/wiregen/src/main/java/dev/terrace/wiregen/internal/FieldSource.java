package dev.terrace.wiregen.internal;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.WireFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Generates what one field adds to its message and to that message's builder. */
final class FieldSource {
    private enum Kind {
        /** It has no presence: its default value is not written. */
        PLAIN,
        /** A message or an {@code optional} value, which is null while it is left out. */
        OPTIONAL,
        /** A list, which is null while it is empty. */
        REPEATED,
        /** It shares one variable with the others of its {@code oneof}. */
        ONE_OF
    }

    private final FieldDescriptor field;
    private final FieldType type;
    private final Kind kind;
    private final boolean message;
    private final JavaSource out;
    private final Map<String, String> names = new HashMap<>();

    FieldSource(FieldDescriptor field, JavaSource out) {
        if (field.isMapField()) {
            throw new IllegalArgumentException(field.getFullName() + " is a map, which is not supported");
        }
        this.field = field;
        this.out = out;
        type = FieldType.of(field);
        message = field.getType() == FieldDescriptor.Type.MESSAGE;
        OneofDescriptor oneOf = field.getRealContainingOneof();
        if (oneOf != null) {
            kind = Kind.ONE_OF;
        } else if (field.isRepeated()) {
            kind = Kind.REPEATED;
        } else {
            kind = field.hasPresence() ? Kind.OPTIONAL : Kind.PLAIN;
        }
        String variable = (oneOf == null ? field.getName() : oneOf.getName()) + "_";
        String constant = field.getName().toUpperCase(Locale.ROOT);
        names.put("Name", upperCamel(field.getName()));
        names.put("NAME", constant);
        names.put("var", variable);
        names.put("type", type.java());
        names.put("boxed", type.boxed());
        names.put("unset", type.unset());
        names.put("read", type.read());
        names.put("number", Integer.toString(field.getNumber()));
        names.put("write", "out." + type.method() + "(" + field.getNumber() + ", \"" + field.getName() + "\", ");
        String choice = oneOf == null ? "" : upperCamel(oneOf.getName()) + "Case." + constant;
        names.put("has", oneOf == null ? variable + " != null" : variable + "case == " + choice);
        names.put("choose", oneOf == null ? "" : variable + "case = " + choice + "; ");
        names.put("unchoose", oneOf == null ? "" : variable + "case = " + MessageSource.noCase(oneOf) + "; ");
    }

    static String upperCamel(String snakeCase) {
        StringBuilder name = new StringBuilder();
        boolean startsWord = true;
        for (int i = 0; i < snakeCase.length(); i++) {
            char letter = snakeCase.charAt(i);
            if (letter != '_') {
                name.append(startsWord ? Character.toUpperCase(letter) : letter);
            }
            startsWord = letter == '_' || Character.isDigit(letter);
        }
        return name.toString();
    }

    void writeMessageMembers() {
        line("public static final int {NAME}_FIELD_NUMBER = {number};");
        switch (kind) {
            case PLAIN -> line("private {type} {var} = {unset};");
            case OPTIONAL -> line("private {boxed} {var};");
            case REPEATED -> line("private List<{boxed}> {var};");
            case ONE_OF -> {}
        }
        writeGetters("({boxed}) {var}", "Collections.unmodifiableList({var})");
    }

    void writeEncoding() {
        switch (kind) {
            case PLAIN -> line("if (" + type.differsFromUnset("{var}") + ") {write}{var});");
            case OPTIONAL, ONE_OF -> line("if ({has}) {write}({boxed}) {var});");
            case REPEATED -> {
                String items = "for ({type} item : {var}) {write}item);";
                line(
                        field.isPacked()
                                ? "if ({has}) { out.beginPacked({number}); " + items + " out.endPacked(); }"
                                : "if ({has}) " + items);
            }
        }
    }

    /** The cases of {@code readField}. A repeated number may come packed or not, whichever way it is written. */
    void writeDecoding() {
        String statement = kind == Kind.REPEATED ? "{var} = in.append({var}, {read});" : "{var} = {read}; {choose}";
        if (message && kind != Kind.REPEATED) {
            statement = "{var} = in.message({has} ? ({type}) {var} : new {type}()); {choose}";
        }
        line("case " + tag(type.wireType()) + ": " + statement + " return true;");
        if (field.isPackable()) {
            line("case " + tag(WireFormat.WIRETYPE_LENGTH_DELIMITED) + ": { int outer = in.beginDelimited(); "
                    + "while (in.hasMore()) " + statement + " in.endDelimited(outer); return true; }");
        }
    }

    void writeBuilderMembers() {
        switch (kind) {
            case PLAIN -> {
                line("private {type} {var} = {unset};");
                line("public Builder set{Name}({type} value) { {var} = " + nonNull() + "; return this; }");
                line("public Builder clear{Name}() { {var} = {unset}; return this; }");
            }
            case OPTIONAL, ONE_OF -> writeOptionalSetters();
            case REPEATED -> writeListSetters();
        }
        writeGetters("ProtoBuilder.<{boxed}>built({var})", "ProtoBuilder.<{boxed}>builtList({var})");
    }

    /** The statement that copies this field from the builder or message {@code from} to the other kind, {@code to}. */
    void writeCopy() {
        switch (kind) {
            case PLAIN -> line("to.{var} = from.{var};");
            case OPTIONAL -> line("to.{var} = built(from.{var});");
            case REPEATED -> line("to.{var} = builtList(from.{var});");
            case ONE_OF -> {}
        }
    }

    private void writeGetters(String value, String list) {
        switch (kind) {
            case PLAIN -> line("public {type} get{Name}() { return {var}; }");
            case OPTIONAL, ONE_OF -> {
                line("public boolean has{Name}() { return {has}; }");
                line("public {type} get{Name}() { return {has} ? " + value + " : {unset}; }");
            }
            case REPEATED -> {
                line("public List<{boxed}> get{Name}List() { return {has} ? " + list + " : List.of(); }");
                line("public int get{Name}Count() { return {has} ? {var}.size() : 0; }");
                line("public {type} get{Name}(int index) { return get{Name}List().get(index); }");
            }
        }
    }

    private void writeOptionalSetters() {
        if (kind == Kind.OPTIONAL) {
            line("private Object {var};");
        }
        line("public Builder set{Name}({type} value) { {var} = " + nonNull() + "; {choose}return this; }");
        line("public Builder clear{Name}() { if ({has}) { {var} = null; {unchoose}} return this; }");
        if (message) {
            line("public Builder set{Name}({type}.Builder value) { return set{Name}(value.build()); }");
            line("public {type}.Builder get{Name}Builder() { if (!({has} && {var} instanceof {type}.Builder)) "
                    + "{ {var} = get{Name}().toBuilder(); {choose}} return ({type}.Builder) {var}; }");
        }
    }

    private void writeListSetters() {
        line("private List<Object> {var};");
        line("public Builder add{Name}({type} item) { {var} = appended({var}, item); return this; }");
        line("public Builder addAll{Name}(Iterable<? extends {boxed}> items) "
                + "{ for ({type} item : items) add{Name}(item); return this; }");
        line("public Builder clear{Name}() { {var} = null; return this; }");
        if (message) {
            line("public Builder add{Name}({type}.Builder item) { return add{Name}(item.build()); }");
            line("public {type}.Builder add{Name}Builder() "
                    + "{ {type}.Builder item = {type}.newBuilder(); {var} = appended({var}, item); return item; }");
            line("public {type}.Builder get{Name}Builder(int index) { if ({var}.get(index) instanceof {type} item) "
                    + "{var}.set(index, item.toBuilder()); return ({type}.Builder) {var}.get(index); }");
        }
    }

    private String nonNull() {
        return type.java().equals(type.boxed()) ? "Objects.requireNonNull(value)" : "value";
    }

    private int tag(int wireType) {
        return field.getNumber() << 3 | wireType;
    }

    private void line(String template) {
        out.line(template, names);
    }
}
