// 填涂颜色 / Fill the Enclosure
//
// 思路：圈内从哪里开始不好判断，那就反过来填充圈外。圈外可能被 1 分成好几块，
// 在方阵四周补一圈 0，它们就连成了一片。从这一圈的角上搜一次，搜不到的 0 就在圈内。
// 复杂度：O(格子数)。
//
// Idea: It is hard to tell where the inside begins, so flood the outside. The 1s may cut the
// outside into pieces, but a ring of 0s added around the square joins them all. One search from a
// corner of that ring then reaches every 0 that is not enclosed.
// Cost: O(cells).

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 30;
const int EMPTY = 0, ENCLOSED = 2;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int side;
// 下标 0 和 side + 1 是补上的那一圈。全局数组的初值正好是 0。
// Indexes 0 and side + 1 are the ring. A global array starts with 0 in every cell.
int square[MAX_SIDE + 2][MAX_SIDE + 2];
bool is_outside[MAX_SIDE + 2][MAX_SIDE + 2];

void flood(Cell start) {
    queue<Cell> q;
    is_outside[start.x][start.y] = true;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x > side + 1 || y < 0 || y > side + 1) continue;
            if (square[x][y] != EMPTY || is_outside[x][y]) continue;
            is_outside[x][y] = true;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

int main() {
    cin >> side;
    for (int x = 1; x <= side; x++) {
        for (int y = 1; y <= side; y++) cin >> square[x][y];
    }
    Cell corner = {0, 0};
    flood(corner);
    for (int x = 1; x <= side; x++) {
        for (int y = 1; y <= side; y++) {
            if (square[x][y] == EMPTY && !is_outside[x][y]) square[x][y] = ENCLOSED;
            cout << square[x][y] << (y < side ? " " : "\n");
        }
    }
    return 0;
}
