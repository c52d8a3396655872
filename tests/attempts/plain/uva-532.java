import java.util.*;

public class Main {
    static int[][] MOVES = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

    static String escape(Scanner in, int levels, int rows, int cols) {
        char[][][] cells = new char[levels][rows][];
        Queue<int[]> queue = new LinkedList<>();
        for (int l = 0; l < levels; l++) {
            for (int r = 0; r < rows; r++) {
                String line = in.next();
                cells[l][r] = line.toCharArray();
                if (line.contains("S")) queue.add(new int[] {l, r, line.indexOf('S'), 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] move : MOVES) {
                int l = at[0] + move[0], r = at[1] + move[1], c = at[2] + move[2];
                if (l < 0 || l >= levels || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (cells[l][r][c] == 'E') return "Escaped in " + (at[3] + 1) + " minute(s).";
                if (cells[l][r][c] != '.') continue;
                cells[l][r][c] = '#';
                queue.add(new int[] {l, r, c, at[3] + 1});
            }
        }
        return "Trapped!";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int levels = in.nextInt(); levels > 0; levels = in.nextInt()) {
            System.out.println(escape(in, levels, in.nextInt(), in.nextInt()));
        }
    }
}
