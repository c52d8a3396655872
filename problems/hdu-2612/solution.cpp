// 相约餐厅 / Find a Way
//
// 思路：餐厅可能有上万家，每家搜一次会超时。而不设终点地搜一次，就能得到起点到所有餐厅的距离。
// 所以从 Y 和 M 各搜一次，得到两张距离表，再在每家餐厅把两个距离相加。有人到不了的餐厅不算。
// 复杂度：O(格子数)，与餐厅的个数无关。
//
// Idea: A search for each restaurant is too slow, as there may be thousands. But one search with
// no goal gives the distances to all of them. So make one table from Y and one from M, and add the
// two at each restaurant. A restaurant that either of them cannot reach does not count.
// Cost: O(cells), however many restaurants there are.

#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 200;
const int MINUTES_PER_STEP = 11;
const int NOT_REACHED = -1;
const char WALL = '#', RESTAURANT = '@';
const int dx[4] = {-1, 0, 0, 1};
const int dy[4] = {0, -1, 1, 0};

struct Cell {
    int x, y;
};

int rows, cols;
string city[MAX_SIDE];
int from_y[MAX_SIDE][MAX_SIDE], from_m[MAX_SIDE][MAX_SIDE];

void find_distances(char person, int table[MAX_SIDE][MAX_SIDE]) {
    queue<Cell> q;
    // 有多组数据，所以每次都要重填整张表。
    // There are several cases, so the whole table is filled in afresh.
    for (int x = 0; x < rows; x++) {
        for (int y = 0; y < cols; y++) {
            table[x][y] = NOT_REACHED;
            if (city[x][y] == person) {
                table[x][y] = 0;
                Cell start = {x, y};
                q.push(start);
            }
        }
    }
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (city[x][y] == WALL || table[x][y] != NOT_REACHED) continue;
            table[x][y] = table[now.x][now.y] + 1;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

int main() {
    while (cin >> rows >> cols) {
        for (int x = 0; x < rows; x++) cin >> city[x];
        find_distances('Y', from_y);
        find_distances('M', from_m);
        int fewest_steps = INT_MAX;
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                if (city[x][y] != RESTAURANT) continue;
                if (from_y[x][y] == NOT_REACHED || from_m[x][y] == NOT_REACHED) continue;
                fewest_steps = min(fewest_steps, from_y[x][y] + from_m[x][y]);
            }
        }
        cout << fewest_steps * MINUTES_PER_STEP << "\n";
    }
    return 0;
}
