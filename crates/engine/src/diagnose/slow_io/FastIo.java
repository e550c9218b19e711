// Put after a program, so it can import nothing.

/** In place of {@code System.out}, which writes at every line. */
final class BanryeOutput {
    static final java.io.PrintStream OUT =
            new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 1 << 16));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
    }

    private BanryeOutput() {}
}

/** Hides {@code java.util.Scanner}, which matches a regular expression for every word. */
final class Scanner implements AutoCloseable {
    private final java.util.Iterator<String> lines;
    /** What is left of the line that is being read, or null between lines. */
    private java.util.StringTokenizer words;

    Scanner(java.io.InputStream input) {
        lines = new java.io.BufferedReader(new java.io.InputStreamReader(input)).lines().iterator();
    }

    boolean hasNext() {
        while (words == null || !words.hasMoreTokens()) {
            if (!lines.hasNext()) return false;
            words = new java.util.StringTokenizer(lines.next());
        }
        return true;
    }

    boolean hasNextInt() {
        return hasNext();
    }

    String next() {
        if (!hasNext()) throw new java.util.NoSuchElementException();
        return words.nextToken();
    }

    int nextInt() {
        return Integer.parseInt(next());
    }

    long nextLong() {
        return Long.parseLong(next());
    }

    double nextDouble() {
        return Double.parseDouble(next());
    }

    String nextLine() {
        java.util.StringTokenizer rest = words;
        words = null;
        return rest == null ? lines.next() : rest.hasMoreTokens() ? rest.nextToken("") : "";
    }

    @Override
    public void close() {}
}
