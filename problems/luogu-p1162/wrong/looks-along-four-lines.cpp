// Mistake: takes a 0 for enclosed if it sees a 1 in all four directions, but a way out may bend.

#include <iostream>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int n, g[32][32];

bool sees_a_wall(int x, int y, int k) {
    for (; x >= 1 && x <= n && y >= 1 && y <= n; x += dx[k], y += dy[k])
        if (g[x][y] == 1) return true;
    return false;
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> g[i][j];
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            int walls = 0;
            for (int k = 0; k < 4; k++) walls += sees_a_wall(i, j, k);
            cout << (g[i][j] == 0 && walls == 4 ? 2 : g[i][j]) << (j < n ? " " : "\n");
        }
    return 0;
}
