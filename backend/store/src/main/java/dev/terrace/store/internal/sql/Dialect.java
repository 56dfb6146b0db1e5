package dev.terrace.store.internal.sql;

import java.util.regex.Pattern;

/** The words in which the two databases differ when a table is defined. */
public enum Dialect {
    SQLITE,
    POSTGRESQL;

    /** Runs definitions that are written for SQLite and separated by semicolons. */
    void define(Database database, String definitions) {
        String own = this == SQLITE
                ? definitions
                : definitions
                        .replace("INTEGER", "bigint")
                        .replace("BLOB", "bytea")
                        .replace("COLLATE BINARY", "COLLATE \"C\"")
                        .replace(" STRICT", "");
        Pattern.compile(";").splitAsStream(own).forEach(database::execute);
    }
}
