// 城堡问题 / The Castle
//
// 思路：每个房间做一次洪水填充，出队的格子数就是房间的大小。这里的墙不占格子，而在两个格子之间，
// 所以要判断的是这一步能不能走。每面墙是那个和的一个二进制位，用 & 就能取出来。
// 复杂度：所有搜索加起来是 O(格子数)。
//
// Idea: A flood fill for each room, which counts the cells that leave its queue. Here a wall is
// not a cell: it stands between two. So test the move, and not the cell that it leads to. Each
// wall is one bit of the sum, which & picks out.
// Cost: O(cells) for all the searches together.

#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

const int MAX_SIDE = 50;
// 三张表的顺序相同：西、北、东、南。
// The three tables are in the same order: west, north, east, south.
const int WALLS[4] = {1, 2, 4, 8};
const int dx[4] = {0, -1, 0, 1};
const int dy[4] = {-1, 0, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
int castle[MAX_SIDE][MAX_SIDE];
bool visited[MAX_SIDE][MAX_SIDE];

int room_size(Cell start) {
    int size = 0;
    queue<Cell> q;
    visited[start.x][start.y] = true;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        size++;
        for (int i = 0; i < 4; i++) {
            if ((castle[now.x][now.y] & WALLS[i]) != 0) continue;
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols || visited[x][y]) continue;
            visited[x][y] = true;
            Cell next = {x, y};
            q.push(next);
        }
    }
    return size;
}

int main() {
    cin >> rows >> cols;
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) cin >> castle[x][y];
    }
    int rooms = 0, largest = 0;
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            if (visited[x][y]) continue;
            rooms++;
            Cell start = {x, y};
            largest = max(largest, room_size(start));
        }
    }
    cout << rooms << "\n" << largest << "\n";
    return 0;
}
