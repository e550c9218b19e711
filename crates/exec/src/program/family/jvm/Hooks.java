package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/**
 * What a program gets in place of {@code System.exit} and {@code FileDescriptor.in}, {@code out}
 * and {@code err}. Each case has descriptors of its own, so it may close them.
 */
public final class Hooks {
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;
    /** For banrye's own counters, in place of a shutdown hook. */
    public static Runnable atExit;

    private static final String[] PATHS = {Server.pathOf(0), Server.pathOf(1), Server.pathOf(2)};

    private static FileInputStream input;
    private static FileOutputStream output;
    private static FileOutputStream errors;
    private static Integer exitCode;

    private Hooks() {}

    /** Unwinds the thread that called {@code System.exit}. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    public static void exit(int code) {
        end(code);
        throw new Exit();
    }

    static synchronized void openStreams() throws IOException {
        exitCode = null;
        atExit = null;
        input = new FileInputStream(PATHS[0]);
        output = new FileOutputStream(PATHS[1], true);
        errors = new FileOutputStream(PATHS[2], true);
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true));
        System.setErr(new PrintStream(errors, true));
    }

    static synchronized boolean hasExited() {
        return exitCode != null;
    }

    /**
     * Ends the case, unless it has ended, and gives its exit code. Buffers are not flushed, as they
     * are not in a fresh JVM, and what a {@code finally} block prints later goes nowhere.
     */
    static synchronized int end(int code) {
        if (exitCode == null) {
            exitCode = code;
            if (atExit != null) {
                atExit.run();
            }
            try {
                // Closing a descriptor closes every stream on it, but none of their buffers.
                input.close();
                output.close();
                errors.close();
            } catch (IOException unclosed) {
                Server.giveUp();
            }
        }
        return exitCode;
    }
}
