import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[] a;
    static Random random = new Random(1);

    static void sort(int low, int high) {
        if (low >= high) return;
        int pivot = a[low + random.nextInt(high - low + 1)], i = low, j = high;
        while (i <= j) {
            while (a[i] < pivot) i++;
            while (a[j] > pivot) j--;
            if (i <= j) {
                int t = a[i];
                a[i++] = a[j];
                a[j--] = t;
            }
        }
        sort(low, j);
        sort(i, high);
    }

    public static void main(String[] args) throws IOException {
        int n = read();
        a = new int[n];
        for (int i = 0; i < n; i++) a[i] = read();
        sort(0, n - 1);
        System.out.println(a[n / 2]);
    }
}
