import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = read(), q = read();
        long[] a = new long[n + 1], sums = new long[n + 1];
        for (int i = 1; i <= n; i++) sums[i] = sums[i - 1] + (a[i] = read());
        long total = 0;
        while (q-- > 0) {
            int l = read(), r = read();
            for (int i = l; i <= r; i++) total += a[i] % 10; // hot
        }
        System.out.println(total);
    }
}
