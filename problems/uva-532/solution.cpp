// 三维地牢 / Dungeon Master
//
// 思路：多了一维，只是多一个坐标，方向数组从四个方向变成六个。走过的格子改成岩石，作为标记。
// 复杂度：O(格子数)。
//
// Idea: A third dimension adds a coordinate, and the direction table has six moves in place of
// four. To mark a cell as visited, turn it into rock.
// Cost: O(cells).

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 30;
const char ROCK = '#';

// z 是层，x 是行，y 是列。
// z is the level, x is the row and y is the column.
const int dz[6] = {-1, 0, 0, 0, 0, 1};
const int dx[6] = {0, -1, 0, 0, 1, 0};
const int dy[6] = {0, 0, -1, 1, 0, 0};

struct State {
    int z, x, y, minutes;
};

int levels, rows, cols;
char dungeon[MAX_SIDE][MAX_SIDE][MAX_SIDE];

int minutes_to_exit(State start) {
    // 队列是局部变量，所以每组数据都从空队列开始。
    // The queue is a local variable, so each case starts with an empty one.
    queue<State> q;
    dungeon[start.z][start.x][start.y] = ROCK;
    q.push(start);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        for (int i = 0; i < 6; i++) {
            int z = now.z + dz[i], x = now.x + dx[i], y = now.y + dy[i];
            if (z < 0 || z >= levels || x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (dungeon[z][x][y] == ROCK) continue;
            // 每步的代价都是 1，所以第一次看到出口时，走的就是最短路。
            // As every move costs 1, the first sight of the exit is by a shortest way.
            if (dungeon[z][x][y] == 'E') return now.minutes + 1;
            dungeon[z][x][y] = ROCK;
            State next = {z, x, y, now.minutes + 1};
            q.push(next);
        }
    }
    return -1;
}

int main() {
    while (cin >> levels >> rows >> cols && levels != 0) {
        State start = {0, 0, 0, 0};
        for (int z = 0; z < levels; z++) {
            for (int x = 0; x < rows; x++) {
                for (int y = 0; y < cols; y++) {
                    cin >> dungeon[z][x][y];
                    if (dungeon[z][x][y] == 'S') {
                        start.z = z;
                        start.x = x;
                        start.y = y;
                    }
                }
            }
        }
        int minutes = minutes_to_exit(start);
        if (minutes == -1) {
            cout << "Trapped!\n";
        } else {
            cout << "Escaped in " << minutes << " minute(s).\n";
        }
    }
    return 0;
}
