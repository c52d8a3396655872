// Mistake: prints the steps in the order of the walk back, from B to A.

#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
const string LETTERS = "DRUL";
string g[1000];
int came[1000][1000];
bool seen[1000][1000];

int main() {
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'A') {
                q.push({i, j});
                seen[i][j] = true;
            }
    }
    while (!q.empty()) {
        int row = q.front().first, col = q.front().second;
        q.pop();
        if (g[row][col] == 'B') {
            string path;
            while (g[row][col] != 'A') {
                int k = came[row][col];
                path += LETTERS[k];
                row -= dx[k];
                col -= dy[k];
            }
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int x = row + dx[k], y = col + dy[k];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == '#' || seen[x][y]) continue;
            seen[x][y] = true;
            came[x][y] = k;
            q.push({x, y});
        }
    }
    cout << "NO\n";
}
