package banrye;

import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;

/** Runs a program, and appends the line that it is on to a file every few milliseconds. */
public final class Profiler {
    private static final int MILLISECONDS = 8;

    private Profiler() {}

    public static void main(String[] arguments)
            throws ReflectiveOperationException, FileNotFoundException {
        Class<?> program = Class.forName(arguments[0], false, ClassLoader.getSystemClassLoader());
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        PrintStream samples = new PrintStream("banrye-samples");
        Thread sampler = new Thread(() -> sampleForever(samples));
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    private static void sampleForever(PrintStream samples) {
        try {
            while (true) {
                Thread.sleep(MILLISECONDS);
                samples.println(runningLine());
            }
        } catch (InterruptedException stopped) {
            samples.close();
        }
    }

    /** Only the program's own classes come from the application's class loader. */
    private static String runningLine() {
        for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
            if (thread.getKey().getState() != Thread.State.RUNNABLE) continue;
            for (StackTraceElement call : thread.getValue()) {
                boolean isOwn =
                        "app".equals(call.getClassLoaderName())
                                && !call.getClassName().startsWith("kotlin.");
                if (isOwn && call.getLineNumber() > 0) return String.valueOf(call.getLineNumber());
            }
        }
        return "-";
    }
}
