// 油田 / Oil Deposits
//
// 思路：洪水填充。不设终点的搜索会走遍一整块油田，边走边把油抽干。
// 之后地图上还剩下的油，一定属于别的油田。
// 复杂度：每个格子只会被抽干一次，所有搜索加起来是 O(格子数)。
//
// Idea: Flood fill. A search with no goal reaches all of one deposit, and drains it as it goes.
// So any oil that is still on the map afterwards belongs to another deposit.
// Cost: O(cells) for all the searches together, since a cell is drained only once.

#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int MAX_SIDE = 100;
const char OIL = '@';
const char DRY = '*';
const int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

struct Cell {
    int x, y;
};

int rows, cols;
string field[MAX_SIDE];

void drain(Cell start) {
    queue<Cell> q;
    field[start.x][start.y] = DRY;
    q.push(start);
    while (!q.empty()) {
        Cell now = q.front();
        q.pop();
        for (int i = 0; i < 8; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || x >= rows || y < 0 || y >= cols) continue;
            if (field[x][y] != OIL) continue;
            field[x][y] = DRY;
            Cell next = {x, y};
            q.push(next);
        }
    }
}

int main() {
    while (cin >> rows >> cols && rows != 0) {
        for (int x = 0; x < rows; x++) cin >> field[x];
        int deposits = 0;
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                if (field[x][y] == OIL) {
                    deposits++;
                    Cell start = {x, y};
                    drain(start);
                }
            }
        }
        cout << deposits << "\n";
    }
    return 0;
}
