// 噩梦 / Nightmare
//
// 思路：绕路去重置炸弹之后，同一个格子可能值得再走一次，所以状态是格子加上剩余时间。
// 只有剩余时间比以前每一次都多，重走才有用。因此每个格子不记“是否访问过”，而记最多的剩余时间。
// 复杂度：O(6 × 格子数)。
//
// Idea: A cell may be worth entering twice, after a detour to a reset. So a state is the cell and
// the timer. A later visit is only of use with more time left than any before it, so each cell
// keeps its best timer in place of a visited mark.
// Cost: O(6 x cells).

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 8;
const int FULL_TIMER = 6;
const int WALL = 0, START = 2, EXIT = 3, RESET = 4;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct State {
    int x, y, timer, steps;
};

int rows, cols;
int maze[MAX_SIDE][MAX_SIDE];

int fewest_steps(State start) {
    int best_timer[MAX_SIDE][MAX_SIDE] = {};
    queue<State> q;
    best_timer[start.x][start.y] = start.timer;
    q.push(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (maze[now.x][now.y] == EXIT) return now.steps;
        // 再走一步，剩余时间就是 0 了，走到哪里都来不及。
        // Any step from here would arrive with 0.
        if (now.timer == 1) continue;
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols || maze[x][y] == WALL) continue;
            int timer = maze[x][y] == RESET ? FULL_TIMER : now.timer - 1;
            if (timer <= best_timer[x][y]) continue;
            best_timer[x][y] = timer;
            State next = {x, y, timer, now.steps + 1};
            q.push(next);
        }
    }
    return -1;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        cin >> rows >> cols;
        State start = {0, 0, FULL_TIMER, 0};
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                cin >> maze[x][y];
                if (maze[x][y] == START) {
                    start.x = x;
                    start.y = y;
                }
            }
        }
        cout << fewest_steps(start) << "\n";
    }
    return 0;
}
