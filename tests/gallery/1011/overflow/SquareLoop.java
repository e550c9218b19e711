// n * n wraps at n = 46341.
import java.util.Scanner;

public class SquareLoop {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int trips = in.nextInt(); trips > 0; trips--) {
            int x = in.nextInt(), d = in.nextInt() - x, n = 1;
            while (n * n < d && n < 1_000_000) n++;
            System.out.println(d > n * n - n ? 2 * n - 1 : 2 * n - 2);
        }
    }
}
