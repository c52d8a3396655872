// 机器人 / Robot
//
// 思路：机器人下一步能做什么，取决于它朝哪个方向。所以状态是格点加上朝向，转向是一种原地不动的转移。
// 机器人有宽度，只能停在四周四个格子都空着的格点上。
// 复杂度：O(格子数)。每个格点有 4 个状态，每个状态有 5 种转移。
//
// Idea: What the robot can do next depends on the way that it faces. So a state is a crossing and
// a heading, and a turn is a move that stays in place. The robot is wide, so it fits only on a
// crossing with four free squares around it.
// Cost: O(squares): a crossing has four states, and a state has five moves.

#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 50;
const int LONGEST_MOVE = 3;
// 北、东、南、西，按顺时针排列，所以右转就是朝向加 1。
// North, east, south and west. They go clockwise, so a turn to the right adds 1 to a heading.
const int dx[4] = {-1, 0, 1, 0};
const int dy[4] = {0, 1, 0, -1};

struct State {
    int x, y, heading, seconds;
};

int rows, cols;
int blocked[MAX_SIDE][MAX_SIDE];
bool visited[MAX_SIDE + 1][MAX_SIDE + 1][4];

// 格点 (x, y) 是格子 (x, y) 的左上角。外墙上的格点都放不下机器人。
// Crossing (x, y) is the top left corner of square (x, y). The robot never fits on the outer wall.
bool fits(int x, int y) {
    if (x < 1 || x >= rows || y < 1 || y >= cols) return false;
    return !blocked[x - 1][y - 1] && !blocked[x - 1][y] && !blocked[x][y - 1] && !blocked[x][y];
}

void visit(queue<State>& q, int x, int y, int heading, int seconds) {
    if (visited[x][y][heading]) return;
    visited[x][y][heading] = true;
    State next = {x, y, heading, seconds};
    q.push(next);
}

int fewest_seconds(int start_x, int start_y, int heading, int goal_x, int goal_y) {
    if (!fits(start_x, start_y)) return -1;
    memset(visited, 0, sizeof visited);
    queue<State> q;
    visit(q, start_x, start_y, heading, 0);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.x == goal_x && now.y == goal_y) return now.seconds;
        // 右转和左转。
        // Turn right, and turn left.
        visit(q, now.x, now.y, (now.heading + 1) % 4, now.seconds + 1);
        visit(q, now.x, now.y, (now.heading + 3) % 4, now.seconds + 1);
        for (int length = 1; length <= LONGEST_MOVE; length++) {
            int x = now.x + length * dx[now.heading], y = now.y + length * dy[now.heading];
            // 只有放不下才停。访问过的格点可以越过去。
            // Only this stops a long move. It may pass over a visited crossing.
            if (!fits(x, y)) break;
            visit(q, x, y, now.heading, now.seconds + 1);
        }
    }
    return -1;
}

int heading_of(const string& word) {
    if (word == "north" || word == "N") return 0;
    if (word == "east" || word == "E") return 1;
    if (word == "south" || word == "S") return 2;
    return 3;
}

int main() {
    // 洛谷只有一组数据，没有 0 0，朝向是一个大写字母。
    // Luogu has one case and no 0 0, and gives a heading as one capital.
    while (cin >> rows >> cols && rows != 0) {
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) cin >> blocked[x][y];
        }
        int start_x, start_y, goal_x, goal_y;
        string word;
        cin >> start_x >> start_y >> goal_x >> goal_y >> word;
        cout << fewest_seconds(start_x, start_y, heading_of(word), goal_x, goal_y) << "\n";
    }
    return 0;
}
