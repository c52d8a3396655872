// 迷宫救援 / Maze Rescue
//
// 思路：一层一层地搜。步数相同的格子是一层，它们还没访问过的相邻格子就是下一层。
// 所以遇到终点时，所有更短的走法都已经试过了。
// 复杂度：O(格子数)。
//
// Idea: The search goes a layer at a time. A layer is all the cells that are the same number of
// steps away, and their unvisited neighbours are the next layer. So when the goal is met, every
// shorter way has already been tried.
// Cost: O(cells).

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 50;
const int WALL = 1;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
int maze[MAX_SIDE + 1][MAX_SIDE + 1];
bool visited[MAX_SIDE + 1][MAX_SIDE + 1];

int fewest_steps(Cell start, Cell goal) {
    queue<Cell> q;
    visited[start.x][start.y] = true;
    q.push(start);
    for (int steps = 0; !q.empty(); steps++) {
        // 此刻队列里恰好是第 steps 层。只取出这些格子，新入队的属于下一层。
        // The queue now holds the cells that are `steps` away. Those that join are the next layer.
        int layer_size = q.size();
        for (int taken = 0; taken < layer_size; taken++) {
            Cell now = q.front();
            q.pop();
            if (now.x == goal.x && now.y == goal.y) return steps;
            for (int i = 0; i < 4; i++) {
                int x = now.x + dx[i], y = now.y + dy[i];
                if (x < 1 || x > rows || y < 1 || y > cols) continue;
                if (maze[x][y] == WALL || visited[x][y]) continue;
                visited[x][y] = true;
                Cell next = {x, y};
                q.push(next);
            }
        }
    }
    return -1;
}

int main() {
    cin >> rows >> cols;
    for (int x = 1; x <= rows; x++) {
        for (int y = 1; y <= cols; y++) cin >> maze[x][y];
    }
    Cell start, goal;
    cin >> start.x >> start.y >> goal.x >> goal.y;
    cout << fewest_steps(start, goal) << "\n";
    return 0;
}
