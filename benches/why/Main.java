import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), room = in.nextInt();
        int[] weight = new int[n], value = new int[n];
        boolean[] taken = new boolean[n];
        for (int i = 0; i < n; i++) {
            weight[i] = in.nextInt();
            value[i] = in.nextInt();
        }
        int total = 0;
        for (int round = 0; round < n; round++) {
            int best = -1;
            for (int i = 0; i < n; i++) {
                if (taken[i] || weight[i] > room) continue;
                if (best < 0 || value[i] * weight[best] > value[best] * weight[i]) best = i;
            }
            if (best < 0) break;
            taken[best] = true;
            room -= weight[best];
            total += value[best];
        }
        System.out.println(total);
    }
}
