// Miscounts the diagonal from corner 10 by one station.
import java.util.Scanner;

public class ShortDiagonal {
    enum Route { RING, ACROSS, HOMEWARD }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Route route = Route.RING;
        int left = 21;
        for (int turns = 0; turns < 10 && in.hasNext(); ) {
            int zeros = in.next().replace("1", "").length();
            int steps = zeros == 0 ? 5 : zeros;
            left -= steps;
            if (steps <= 3) turns++;
            if (route == Route.RING && left == 16) {
                route = Route.ACROSS;
                left = 12;
            } else if (route == Route.RING && left == 11) {
                route = Route.HOMEWARD;
                left = 6;
            } else if (route == Route.ACROSS && left == 9) {
                route = Route.HOMEWARD;
                left = 4;
            }
        }
        System.out.println(left <= 0 ? "WIN" : "LOSE");
    }
}
