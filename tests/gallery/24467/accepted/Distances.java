import java.util.Scanner;

public class Distances {
    public static void main(String[] args) {
        int walked = 0, goal = 21;
        for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
            int zeros = in.next().replace("1", "").length();
            walked += zeros == 0 ? 5 : zeros;
            if (goal == 21 && (walked == 5 || walked == 10)) goal = 17;
            else if (goal == 17 && walked == 8) goal = 12;
        }
        System.out.println(walked >= goal ? "WIN" : "LOSE");
    }
}
