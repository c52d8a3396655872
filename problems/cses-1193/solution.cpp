// 迷宫寻路 / Labyrinth
//
// 思路：路径可能超过六十万步，不能让队列里的每个元素都带着整条路径。
// 每个格子只记下第一次走到它的那一步的方向。从终点起一步步退回去，得到的就是倒过来的路径。
// 复杂度：O(格子数)。
//
// Idea: A whole route in each entry of the queue would be far too much, as one can have over
// 600,000 steps. So each cell keeps only the direction of the step that first reached it. Undoing
// those steps from the goal gives the route backwards.
// Cost: O(cells).

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 1000;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};
const char LETTERS[4] = {'U', 'L', 'R', 'D'};

struct Cell {
    int x, y;
};

int rows, cols;
string maze[MAX_SIDE];
bool visited[MAX_SIDE][MAX_SIDE];
int came_by[MAX_SIDE][MAX_SIDE];

void search_from(Cell start) {
    queue<Cell> q;
    visited[start.x][start.y] = true;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (maze[x][y] == '#' || visited[x][y]) continue;
            visited[x][y] = true;
            came_by[x][y] = i;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

string route_to(Cell goal) {
    string route;
    Cell now = goal;
    while (maze[now.x][now.y] != 'A') {
        int direction = came_by[now.x][now.y];
        route += LETTERS[direction];
        now.x -= dx[direction];
        now.y -= dy[direction];
    }
    reverse(route.begin(), route.end());
    return route;
}

int main() {
    cin >> rows >> cols;
    Cell start = {0, 0}, goal = {0, 0};
    for (int x = 0; x < rows; x++) {
        cin >> maze[x];
        for (int y = 0; y < cols; y++) {
            Cell here = {x, y};
            if (maze[x][y] == 'A') start = here;
            if (maze[x][y] == 'B') goal = here;
        }
    }
    search_from(start);
    if (visited[goal.x][goal.y]) {
        string route = route_to(goal);
        cout << "YES\n" << route.size() << "\n" << route << "\n";
    } else {
        cout << "NO\n";
    }
    return 0;
}
