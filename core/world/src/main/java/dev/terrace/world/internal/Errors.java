package dev.terrace.world.internal;

/** Reports an {@link Error} on a thread where a library catches everything, so that it does not go unnoticed. */
public final class Errors {
    private Errors() {}

    /** Gives an Error to this thread's handler of uncaught exceptions, and does nothing with any other failure. */
    public static void reportIfError(Throwable failure) {
        if (failure instanceof Error) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }
}
