import java.util.*;

public class Main {
    static int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static int escape(Scanner in, int rows, int cols) {
        int[][] maze = new int[rows + 2][cols + 2], best = new int[rows + 2][cols + 2];
        Queue<int[]> queue = new LinkedList<>();
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                maze[r][c] = in.nextInt();
                if (maze[r][c] == 2) queue.add(new int[] {r, c, 6, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (maze[at[0]][at[1]] == 3) return at[3];
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                int timer = maze[r][c] == 4 ? 6 : at[2] - 1;
                if (at[2] == 1 || maze[r][c] == 0 || timer <= best[r][c]) continue;
                best[r][c] = timer;
                queue.add(new int[] {r, c, timer, at[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            System.out.println(escape(in, in.nextInt(), in.nextInt()));
        }
    }
}
