// The cast comes after the product has already wrapped.
import java.util.Scanner;

public class LateCast {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int x = in.nextInt(), y = in.nextInt();
        long z = (long) (y * 100) / x;
        long answer = -1, low = 1, high = 1_000_000_000;
        while (z < 99 && low <= high) {
            long middle = (low + high) / 2;
            if ((y + middle) * 100 / (x + middle) != z) {
                answer = middle;
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        System.out.println(answer);
    }
}
