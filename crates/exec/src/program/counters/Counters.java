/** Put after a counted copy, which calls it. `mod.rs` describes what it writes. */
final class BanryeCounters implements Runnable {
    private static final int SITES = 0;
    private static final long MOST_TICKS = 10_000_000;
    private static final int MOVED_IN_A_STEP = 4;
    private static final int SCAN = 0;
    private static final int MOVE = 2;
    private static final int WALK = 3;

    private static final int[] COUNTS = new int[4 * SITES];
    private static final long[] LEFTS = new long[SITES];
    private static final double[] DISTANCES = new double[SITES];
    private static final long[] NEAREST = new long[2 * SITES];
    private static Object leftObject;
    private static double leftReal;
    private static long ticks;
    private static long weight;

    static {
        try {
            Class.forName("banrye.Hooks").getField("atExit").set(null, new BanryeCounters());
        } catch (ReflectiveOperationException notWarm) {
            Fresh.reportAtExit();
        }
    }

    /** A class of its own, since the warm runtime gives up on one that adds a shutdown hook. */
    private static final class Fresh {
        static void reportAtExit() {
            Runtime.getRuntime().addShutdownHook(new Thread(new BanryeCounters()));
        }
    }

    static void tick(int site) {
        COUNTS[4 * site + 3]++;
        if (++ticks > MOST_TICKS) {
            System.exit(1);
        }
    }

    static long left(int site, long value) {
        leftReal = value;
        return LEFTS[site] = value;
    }

    static long right(int site, long value) {
        long one = LEFTS[site];
        COUNTS[4 * site + 1 + Long.signum(Long.compare(one, value))]++;
        double distance = Math.abs((double) one - value);
        if (distance > 0 && (distance < DISTANCES[site] || DISTANCES[site] == 0)) {
            DISTANCES[site] = distance;
            NEAREST[2 * site] = one;
            NEAREST[2 * site + 1] = value;
        }
        return value;
    }

    // Each side keeps its type, so that the comparison means what it did.
    static int left(int site, int value) {
        return (int) left(site, (long) value);
    }

    static int right(int site, int value) {
        return (int) right(site, (long) value);
    }

    static char left(int site, char value) {
        return (char) left(site, (long) value);
    }

    static char right(int site, char value) {
        return (char) right(site, (long) value);
    }

    static float left(int site, float value) {
        return (float) left(site, (double) value);
    }

    static float right(int site, float value) {
        return (float) right(site, (double) value);
    }

    static double left(int site, double value) {
        LEFTS[site] = (long) value;
        return leftReal = value;
    }

    static double right(int site, double value) {
        COUNTS[4 * site + 1 + Long.signum(Double.compare(leftReal, value))]++;
        return value;
    }

    static boolean left(int site, boolean value) {
        return left(site, value ? 1 : 0) == 1;
    }

    static boolean right(int site, boolean value) {
        return right(site, value ? 1 : 0) == 1;
    }

    static <T> T left(int site, T value) {
        if (value instanceof Integer || value instanceof Long) {
            left(site, ((Number) value).longValue());
        }
        leftObject = value;
        return value;
    }

    static <T> T right(int site, T value) {
        if (value instanceof Integer || value instanceof Long) {
            right(site, ((Number) value).longValue());
        } else {
            COUNTS[4 * site + (leftObject == value ? 1 : 0)]++;
        }
        return value;
    }

    static <T> T weigh(T value, int manner) {
        long size = 0;
        if (manner == WALK) {
            size = value instanceof java.util.LinkedList ? ((java.util.List<?>) value).size() / 4 : 0;
        } else if (value instanceof java.util.Collection) {
            boolean isPassed = manner == SCAN || !(value instanceof java.util.Set);
            size = isPassed ? ((java.util.Collection<?>) value).size() : 0;
        } else if (value instanceof CharSequence) {
            size = ((CharSequence) value).length();
        } else if (value != null && value.getClass().isArray()) {
            size = java.lang.reflect.Array.getLength(value);
        }
        weight += manner == MOVE ? size / MOVED_IN_A_STEP : size;
        return value;
    }

    /** Nothing, to be joined to what is added to this string. */
    static String copied(String text) {
        weigh(text, MOVE);
        return "";
    }

    @Override
    public void run() {
        StringBuilder line = new StringBuilder("\nbanrye-counts ").append(ticks + weight);
        line.append(ticks > MOST_TICKS ? " 1;" : " 0;");
        for (int key = 0; key < COUNTS.length; key++) {
            if (COUNTS[key] > 0) {
                line.append(' ').append(key).append(' ').append(COUNTS[key]);
            }
        }
        line.append(';');
        for (int site = 0; site < SITES; site++) {
            if (DISTANCES[site] > 0) {
                line.append(' ').append(site).append(' ').append(NEAREST[2 * site]);
                line.append(' ').append(NEAREST[2 * site + 1]);
            }
        }
        System.err.println(line);
    }
}
