// 迷宫路径 / Maze Path
//
// 思路：每个格子记下自己的父结点，也就是第一次是从哪个格子走过来的。
// 从终点沿着父结点走回起点，得到的就是倒过来的路径。
// 复杂度：O(格子数)。
//
// Idea: Each cell remembers its parent, the cell that it was first reached from. Following the
// parents from the goal gives the path backwards.
// Cost: O(cells).

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SIDE = 5;
const int WALL = 1;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int maze[SIDE][SIDE];
bool visited[SIDE][SIDE];
Cell parent[SIDE][SIDE];

void find_parents(Cell start) {
    queue<Cell> q;
    visited[start.x][start.y] = true;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= SIDE || y < 0 || y >= SIDE) continue;
            if (maze[x][y] == WALL || visited[x][y]) continue;
            visited[x][y] = true;
            parent[x][y] = now;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

int main() {
    for (int x = 0; x < SIDE; x++) {
        for (int y = 0; y < SIDE; y++) cin >> maze[x][y];
    }
    Cell start = {0, 0}, goal = {SIDE - 1, SIDE - 1};
    find_parents(start);

    vector<Cell> path;
    Cell now = goal;
    while (now.x != start.x || now.y != start.y) {
        path.push_back(now);
        now = parent[now.x][now.y];
    }
    path.push_back(start);
    reverse(path.begin(), path.end());
    for (size_t i = 0; i < path.size(); i++) cout << "(" << path[i].x << ", " << path[i].y << ")\n";
    return 0;
}
