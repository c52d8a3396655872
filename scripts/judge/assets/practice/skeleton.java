import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String word() throws IOException {
        while (!words.hasMoreTokens()) {
            String line = input.readLine();
            if (line == null) return null;
            words = new StringTokenizer(line);
        }
        return words.nextToken();
    }

    static int number() throws IOException {
        return Integer.parseInt(word());
    }

    public static void main(String[] args) throws IOException {
        PrintWriter output = new PrintWriter(new BufferedOutputStream(System.out));

        output.flush();
    }
}
