import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        char[] text = lines.readLine().toCharArray(), pattern = lines.readLine().toCharArray();
        int found = 0, m = pattern.length;
        int[] border = new int[m + 1];
        for (int i = 1, j = 0; i < m; i++) {
            while (j > 0 && pattern[i] != pattern[j]) j = border[j];
            if (pattern[i] == pattern[j]) j++;
            border[i + 1] = j;
        }
        for (int i = 0, j = 0; i < text.length; i++) {
            while (j == m || j > 0 && text[i] != pattern[j]) j = border[j];
            if (text[i] == pattern[j]) j++;
            if (j == m) found++;
        }
        System.out.println(found);
    }
}
