/** Put after a program: Java's own arithmetic, which tells of the first result that does not fit. */
final class BanryeChecked {
    private static boolean hasTold;

    private static void expect(int line, boolean fits) {
        if (!fits && !hasTold) {
            hasTold = true;
            System.err.println("banrye: overflow on line " + line);
        }
    }

    static double of(int line, double a, char operator, double b) {
        return operator == '+' ? a + b : operator == '-' ? a - b : a * b;
    }

    static float of(int line, float a, char operator, float b) {
        return (float) of(line, (double) a, operator, b);
    }

    static long of(int line, long a, char operator, long b) {
        return operator == '+' ? a + b : operator == '-' ? a - b : a * b;
    }

    static int of(int line, int a, char operator, int b) {
        return (int) narrowed(line, of(line, (long) a, operator, b));
    }

    static String of(int line, String a, char operator, Object b) {
        return a + b;
    }

    static String of(int line, Object a, char operator, String b) {
        return a + b;
    }

    static String of(int line, String a, char operator, String b) {
        return a + b;
    }

    static long narrowed(int line, long value) {
        expect(line, (int) value == value);
        return value;
    }

    static double narrowed(int line, double value) {
        expect(line, Math.abs(value) <= Integer.MAX_VALUE);
        return value;
    }
}
