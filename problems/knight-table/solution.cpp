// 马的距离表 / Knight Distance Table
//
// 思路：换一种走法，只需要换方向数组。马一步能跳出棋盘两格，所以要先判断越界，再查距离表。
// 复杂度：O(格子数)。
// 格式：洛谷。按 NOI 的规则，还要用 freopen 打开 horse.in 和 horse.out。
//
// Idea: Other moves change only the direction table. A jump can end two squares off the board, so
// its range is checked before the table of distances is read.
// Cost: O(squares).
// Format: Luogu's. Under NOI's rules, also open horse.in and horse.out with freopen.

#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 400;
const int UNREACHED = -1;
const int dx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dy[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

struct Square {
    int x, y;
};

int rows, cols;
int dist[MAX_SIDE + 1][MAX_SIDE + 1];

void find_distances(Square knight) {
    for (int x = 1; x <= rows; x++) {
        for (int y = 1; y <= cols; y++) dist[x][y] = UNREACHED;
    }
    queue<Square> q;
    dist[knight.x][knight.y] = 0;
    q.push(knight);
    while (!q.empty()) {
        Square now = q.front();
        q.pop();
        for (int i = 0; i < 8; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 1 || x > rows || y < 1 || y > cols) continue;
            if (dist[x][y] != UNREACHED) continue;
            dist[x][y] = dist[now.x][now.y] + 1;
            Square next = {x, y};
            q.push(next);
        }
    }
}

int main() {
    Square knight;
    cin >> rows >> cols >> knight.x >> knight.y;
    find_distances(knight);
    for (int x = 1; x <= rows; x++) {
        for (int y = 1; y <= cols; y++) cout << dist[x][y] << (y < cols ? " " : "\n");
    }
    return 0;
}
