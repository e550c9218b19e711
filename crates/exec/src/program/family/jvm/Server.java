package banrye;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;

/**
 * Runs a Java or Kotlin program once for each request, in one started JVM.
 *
 * <p>A new thread is a third of the cost of a small case. So after its first case, a program none of
 * whose classes speak of threads runs on the server's own, which it cannot tell from a new one.
 */
public final class Server {
    private static final int REQUEST_BYTES = 32;
    private static final long PATIENCE_MILLIS = 50;
    private static final ThreadGroup CASE_THREADS = new ThreadGroup("main");

    private static volatile boolean mainThrew;
    private static volatile boolean needsOwnThread;
    private static volatile boolean sharesThread;

    private Server() {}

    /** Takes the name of the program's main class, and then the program's own arguments. */
    public static void main(String[] words) {
        // Threads that a case starts join the group of the thread that it runs on.
        Runnable server = () -> {
            try {
                serve(words);
            } catch (IOException | InterruptedException broken) {
                // There is no one left to tell.
            } finally {
                giveUp();
            }
        };
        new Thread(CASE_THREADS, server, "main").start();
    }

    /** A class that speaks of threads is about to be loaded. */
    static void noteThreads() {
        if (sharesThread) {
            giveUp();
        }
        needsOwnThread = true;
    }

    /** By which one of the descriptors that banrye hands on can be opened. */
    static String pathOf(int descriptor) {
        String given = System.getenv("BANRYE_FD" + descriptor);
        return given != null ? given : "/dev/fd/" + descriptor;
    }

    private static void serve(String[] words) throws IOException, InterruptedException {
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        try (InputStream requests = new FileInputStream(pathOf(3));
                OutputStream replies = new FileOutputStream(pathOf(4))) {
            reply(replies, 0);
            byte[] request = new byte[REQUEST_BYTES];
            while (requests.read(request) == REQUEST_BYTES) {
                String[] arguments = Arrays.copyOfRange(words, 1, words.length);
                if (request[0] != 0) {
                    arguments[arguments.length - 1] =
                            new String(request, StandardCharsets.US_ASCII).trim();
                }
                reply(replies, runCase(words[0], arguments));
                sharesThread = !needsOwnThread;
                if (!properties.equals(System.getProperties())) {
                    System.setProperties((Properties) properties.clone());
                }
                Locale.setDefault(locale);
                Thread.setDefaultUncaughtExceptionHandler(null);
            }
        }
    }

    /** Ends the JVM without a reply, upon which banrye runs the case in a fresh one. */
    static void giveUp() {
        Runtime.getRuntime().halt(0);
    }

    private static void reply(OutputStream replies, int exitCode) throws IOException {
        ByteBuffer record = ByteBuffer.allocate(3 * Long.BYTES).order(ByteOrder.nativeOrder());
        replies.write(record.putLong((exitCode & 0xff) << 8).array());
    }

    private static int runCase(String mainClass, String[] arguments)
            throws IOException, InterruptedException {
        Hooks.openStreams();
        mainThrew = false;
        CaseLoader loader = new CaseLoader();
        if (sharesThread) {
            callMain(loader, mainClass, arguments);
        } else {
            Thread main = new Thread(() -> callMain(loader, mainClass, arguments), "main");
            main.start();
        }
        for (Thread next = nextToAwait(); next != null; next = nextToAwait()) {
            boolean exited = Hooks.hasExited();
            next.join(PATIENCE_MILLIS);
            if (exited && next.isAlive()) {
                giveUp();
            }
        }
        return Hooks.end(mainThrew ? 1 : 0);
    }

    /** A thread that would keep a fresh JVM alive. If only daemons are left, none can be stopped. */
    private static Thread nextToAwait() {
        Thread[] alive = new Thread[CASE_THREADS.activeCount() + 1];
        int count = CASE_THREADS.enumerate(alive);
        for (int i = 0; i < count; i++) {
            if (alive[i] != Thread.currentThread() && !alive[i].isDaemon()) {
                return alive[i];
            }
        }
        if (count > 1) {
            giveUp();
        }
        return null;
    }

    private static void callMain(ClassLoader loader, String mainClass, String[] arguments) {
        Thread.currentThread().setContextClassLoader(loader);
        try {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException | LinkageError | Hooks.Exit thrown) {
            mainThrew = true;
        } catch (ReflectiveOperationException | RuntimeException unusual) {
            giveUp();
        }
    }
}
