// 火场逃生 / Fire!
//
// 思路：所有火源和 Joe 一开始都放进同一个队列，格子谁先到就归谁。火源比 Joe 先入队，
// 所以每一分钟都是火先走，同时到达算火赢。火不必烧进 Joe 走过的格子：
// 它在那里已经落后，速度又不比 Joe 快，永远追不上。
// 复杂度：O(格子数)。
// 格式：UVa。Kattis 和 Baekjoon 没有数据组数这一行，把读入 cases 改成 cases = 1 即可。
//
// Idea: All the fires and Joe start in one queue, and a cell belongs to whoever takes it first.
// The fires go in ahead of Joe, so they move first in every minute and win the ties. The fire need
// not enter Joe's cells: it would be behind him there, and being no faster it could never pass him.
// Cost: O(cells).
// Format: UVa's. Kattis and Baekjoon give no number of cases, so there set cases to 1 instead.

#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 1000;
const char FLOOR = '.';
const char JOE = 'J';
const char FIRE = 'F';
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct State {
    int x, y, minute;
};

int rows, cols;
string maze[MAX_SIDE];

void push_all(char owner, queue<State>& q) {
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            if (maze[x][y] != owner) continue;
            State start = {x, y, 0};
            q.push(start);
        }
    }
}

int minute_of_escape() {
    queue<State> q;
    push_all(FIRE, q);
    push_all(JOE, q);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        char owner = maze[now.x][now.y];
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) {
                if (owner == JOE) return now.minute + 1;
            } else if (maze[x][y] == FLOOR) {
                maze[x][y] = owner;
                State next = {x, y, now.minute + 1};
                q.push(next);
            }
        }
    }
    return -1;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        cin >> rows >> cols;
        for (int x = 0; x < rows; x++) cin >> maze[x];
        int minute = minute_of_escape();
        if (minute == -1) {
            cout << "IMPOSSIBLE\n";
        } else {
            cout << minute << "\n";
        }
    }
    return 0;
}
