import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        char[] text = lines.readLine().toCharArray(), pattern = lines.readLine().toCharArray();
        int found = 0, m = pattern.length;
        for (int i = 0; i + m <= text.length; i++) {
            int j = 0;
            while (j < m && text[i + j] == pattern[j]) j++; // hot
            if (j == m) found++;
        }
        System.out.println(found);
    }
}
