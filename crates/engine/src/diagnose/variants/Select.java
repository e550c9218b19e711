/** Put after a program: says which variant it is to be, and ends one that takes too long. */
final class BanryeVariant {
    static final int[] ON = new int[1 << 12];
    private static final long DEADLINE;
    private static int ticks;

    static {
        try (java.io.InputStream file = new java.io.FileInputStream("banrye-variant")) {
            java.util.StringTokenizer words =
                    new java.util.StringTokenizer(new String(file.readAllBytes()));
            DEADLINE = System.nanoTime() + 1000 * Long.parseLong(words.nextToken());
            while (words.hasMoreTokens()) {
                ON[Integer.parseInt(words.nextToken())] = Integer.parseInt(words.nextToken());
            }
        } catch (java.io.IOException unreadable) {
            throw new Error(unreadable);
        }
    }

    private BanryeVariant() {}

    /** Called in every loop and method, since killing a variant would cost its JVM. */
    static void tick() {
        if ((++ticks & 1023) == 0 && System.nanoTime() > DEADLINE) {
            throw new Error("out of time");
        }
    }
}
