// 距离地图 / Distance Map
//
// 思路：不设终点，一直搜到队列为空，就得到了每个格子的距离。
// 距离表同时也是访问标记：已经有距离的格子，一定入过队。
// 复杂度：O(格子数)。
//
// Idea: A search that looks for nothing runs until the queue is empty, and gives every cell its
// distance. That table is also the visited marks: a cell that has a distance has been in the queue.
// Cost: O(cells).

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 100;
const int UNREACHED = -1;
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
string grid[MAX_SIDE];
int dist[MAX_SIDE][MAX_SIDE];

void read_grid() {
    string line;
    while (getline(cin, line)) {
        string row;
        for (size_t i = 0; i < line.size(); i++) {
            if (line[i] != ' ' && line[i] != '\r') row += line[i];
        }
        if (!row.empty()) grid[rows++] = row;
    }
    cols = grid[0].size();
}

void find_distances(Cell start) {
    queue<Cell> q;
    dist[start.x][start.y] = 0;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (grid[x][y] == '*' || dist[x][y] != UNREACHED) continue;
            dist[x][y] = dist[now.x][now.y] + 1;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

// 列宽是最大距离的位数加 1。
// A column is one wider than the digits of the largest distance.
int column_width() {
    int farthest = 0;
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) farthest = max(farthest, dist[x][y]);
    }
    int digits = 1;
    for (int rest = farthest; rest >= 10; rest /= 10) digits++;
    return digits + 1;
}

int main() {
    read_grid();
    Cell start = {0, 0};
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            dist[x][y] = UNREACHED;
            if (grid[x][y] == '%') {
                start.x = x;
                start.y = y;
            }
        }
    }
    find_distances(start);

    int width = column_width();
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            // 让下一项靠左，并用空格补足列宽。每行的最后一项不用补。
            // Spaces after the next label fill its column. The last of a line needs none.
            if (y < cols - 1) cout << left << setw(width);
            if (dist[x][y] == UNREACHED) {
                cout << grid[x][y];
            } else {
                cout << dist[x][y];
            }
        }
        cout << "\n";
    }
    return 0;
}
