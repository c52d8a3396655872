import java.util.*;

public class Main {
    static int[][] JUMPS = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), x = in.nextInt() - 1, y = in.nextInt() - 1;
        int[][] table = new int[rows][cols];
        for (int[] line : table) Arrays.fill(line, -1);
        Queue<int[]> queue = new LinkedList<>();
        table[x][y] = 0;
        queue.add(new int[] {x, y});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] jump : JUMPS) {
                int r = at[0] + jump[0], c = at[1] + jump[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || table[r][c] >= 0) continue;
                table[r][c] = table[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        for (int[] line : table) {
            for (int moves : line) System.out.print(moves + " ");
            System.out.println();
        }
    }
}
