import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Guess {
    public static void main(String[] words) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int low = 1, high = 1000;
        for (String reply = ""; !reply.equals("correct"); ) {
            int guess = (low + high) / 2;
            System.out.println(guess);
            reply = in.readLine();
            if (reply.equals("higher")) {
                low = guess + 1;
            } else {
                high = guess - 1;
            }
        }
    }
}
