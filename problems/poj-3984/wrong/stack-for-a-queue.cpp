// Mistake: takes the newest cell first, so the first path found is not always the shortest.

#include <cstdio>
#include <iostream>
#include <stack>
using namespace std;

struct Cell {
    int x, y;
};

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int wall[5][5];
bool seen[5][5];
Cell parent[5][5];

void print(Cell cell) {
    if (cell.x != 0 || cell.y != 0) print(parent[cell.x][cell.y]);
    printf("(%d, %d)\n", cell.x, cell.y);
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++) cin >> wall[i][j];
    Cell start = {0, 0}, goal = {4, 4};
    stack<Cell> q;
    q.push(start);
    seen[0][0] = true;
    while (!q.empty()) {
        Cell now = q.top();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = now.x + dx[k], y = now.y + dy[k];
            if (x < 0 || x > 4 || y < 0 || y > 4 || wall[x][y] || seen[x][y]) continue;
            seen[x][y] = true;
            parent[x][y] = now;
            Cell to = {x, y};
            q.push(to);
        }
    }
    print(goal);
    return 0;
}
