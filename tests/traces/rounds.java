import java.io.*;
import java.util.*;

public class Main {
    static class Point { int x = 1, y = 2; }

    static long factorial(int k) {
        if (k < 2) return 1;
        return k * factorial(k - 1);
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        int n, total = 0;
        n = in.nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        for (int i = 0; i < n; i++) total += a[i];
        Point p = new Point();
        while (p.x < 3)
            p.x++;
        long result = factorial(n);
        out.write(total + " " + result + " " + p.x + "\n");
        int last = 12 / a[0]; // crashes on a zero
        out.write(last + "\n");
        out.close();
    }
}
