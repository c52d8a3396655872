// 方形迷宫 / Square Maze
//
// 思路：队列里存格子，以及从起点走到它的步数。每次取出队首，把它能走到的相邻格子入队，步数加 1。
// 这样，队首总是队列里离起点最近的格子。把走过的格子改成墙，就是给它做了标记。
// 复杂度：O(格子数)。
//
// Idea: Keep a queue of cells, each with its number of steps from the start. Take the oldest, and
// add its open neighbours with one step more. The queue then always has the nearest cell first.
// To mark a cell as visited, turn it into a wall.
// Cost: O(cells).

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 100;
const int WALL = 1;

// x 是行，y 是列。四个方向依次是上、左、右、下。
// x is the row and y is the column. The four directions are up, left, right and down.
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct State {
    int x, y, steps;
};

int n;
int maze[MAX_SIDE + 1][MAX_SIDE + 1];

int fewest_steps(int start_x, int start_y, int goal_x, int goal_y) {
    queue<State> q;
    State start = {start_x, start_y, 0};
    maze[start_x][start_y] = WALL;
    q.push(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.x == goal_x && now.y == goal_y) return now.steps;
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 1 || x > n || y < 1 || y > n) continue;
            if (maze[x][y] == WALL) continue;
            // 入队时就标记，每个格子便只会入队一次。
            // A cell is marked as it joins the queue, so it never joins again.
            maze[x][y] = WALL;
            State next = {x, y, now.steps + 1};
            q.push(next);
        }
    }
    return -1;
}

int main() {
    cin >> n;
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= n; y++) cin >> maze[x][y];
    }
    int start_x, start_y, goal_x, goal_y;
    cin >> start_x >> start_y >> goal_x >> goal_y;
    cout << fewest_steps(start_x, start_y, goal_x, goal_y) << "\n";
    return 0;
}
