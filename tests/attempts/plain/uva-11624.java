import java.util.*;

public class Main {
    static int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static String escape(Scanner in, int rows, int cols) {
        char[][] maze = new char[rows][];
        Deque<int[]> queue = new LinkedList<>();
        for (int r = 0; r < rows; r++) {
            maze[r] = in.next().toCharArray();
            for (int c = 0; c < cols; c++) {
                if (maze[r][c] == 'F') queue.addFirst(new int[] {r, c, 0});
                if (maze[r][c] == 'J') queue.addLast(new int[] {r, c, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            char owner = maze[at[0]][at[1]];
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    if (owner == 'J') return String.valueOf(at[2] + 1);
                } else if (maze[r][c] == '.') {
                    maze[r][c] = owner;
                    queue.add(new int[] {r, c, at[2] + 1});
                }
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            System.out.println(escape(in, in.nextInt(), in.nextInt()));
        }
    }
}
