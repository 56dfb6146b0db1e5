package dev.terrace.web.internal;

/**
 * As whom to join.
 *
 * @param password empty for a guest
 */
record PlayerLogin(String name, String password) {
    /** Leaves the password out. */
    @Override
    public String toString() {
        return name;
    }
}
