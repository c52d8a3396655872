// Marks a cell when it leaves the queue.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] maze = new int[n][n];
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) maze[r][c] = in.nextInt();
        int row = in.nextInt() - 1, col = in.nextInt() - 1;
        int goalRow = in.nextInt() - 1, goalCol = in.nextInt() - 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            maze[at[0]][at[1]] = 1;
            if (at[0] == goalRow && at[1] == goalCol) {
                System.out.println(at[2]);
                return;
            }
            for (int[] move : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || r >= n || c < 0 || c >= n || maze[r][c] == 1) continue;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
