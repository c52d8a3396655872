// 胜利大逃亡（续） / Victory Escape, Continued
//
// 思路：拿到新钥匙之后，走过的格子值得再走一次。所以状态是格子加上钥匙集合，标记的也是这一对。
// 集合用一个十位的二进制数表示，每把钥匙占一位：有 a 和 c 就是二进制的 101。这叫状态压缩。
// 复杂度：O(格子数 × 2^10)。
//
// Idea: With a new key, an old cell is worth another visit. So a state is a cell together with
// the set of keys, and it is that pair which is marked as visited. The set is a number of ten bits,
// one for each key: a and c together are 101 in binary.
// Cost: O(cells x 2^10).

#include <cctype>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 20;
const int SETS_OF_KEYS = 1 << 10;
const char WALL = '*', START = '@', EXIT = '^';
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct State {
    int x, y, keys, steps;
};

int rows, cols;
char dungeon[MAX_SIDE][MAX_SIDE];
bool visited[MAX_SIDE][MAX_SIDE][SETS_OF_KEYS];

int fewest_steps(State start) {
    memset(visited, 0, sizeof(visited));
    queue<State> q;
    visited[start.x][start.y][start.keys] = true;
    q.push(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (dungeon[now.x][now.y] == EXIT) return now.steps;
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            // 用按位与检查有没有某把钥匙，用按位或加入一把钥匙。
            // A bitwise AND looks for a key in the set, and a bitwise OR adds one.
            char here = dungeon[x][y];
            bool is_locked = isupper(here) && (now.keys & (1 << (here - 'A'))) == 0;
            if (here == WALL || is_locked) continue;
            int keys = now.keys;
            if (islower(here)) keys |= 1 << (here - 'a');
            if (visited[x][y][keys]) continue;
            visited[x][y][keys] = true;
            State next = {x, y, keys, now.steps + 1};
            q.push(next);
        }
    }
    return -1;
}

int main() {
    int minutes;
    while (cin >> rows >> cols >> minutes) {
        State start = {0, 0, 0, 0};
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                cin >> dungeon[x][y];
                if (dungeon[x][y] == START) {
                    start.x = x;
                    start.y = y;
                }
            }
        }
        int steps = fewest_steps(start);
        cout << (steps < minutes ? steps : -1) << "\n";
    }
    return 0;
}
