import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static long rate(long games, long wins) {
        return wins * 100 / games;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        long games = Long.parseLong(words.nextToken()), wins = Long.parseLong(words.nextToken());
        long now = rate(games, wins), low = 1, high = games;
        while (low < high) {
            long middle = (low + high) / 2;
            if (rate(games + middle, wins + middle) > now) high = middle;
            else low = middle + 1;
        }
        System.out.println(now >= 99 ? -1 : low);
    }
}
