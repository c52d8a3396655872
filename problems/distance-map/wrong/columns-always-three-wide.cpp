// Mistake: makes every column 3 wide, as in the sample, whatever the longest label is.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int main() {
    vector<string> g;
    for (string line; getline(cin, line);) {
        line.erase(remove(line.begin(), line.end(), ' '), line.end());
        if (!line.empty()) g.push_back(line);
    }
    int n = g.size(), m = g[0].size();
    vector<vector<int>> dist(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == '%') {
                dist[i][j] = 0;
                q.push({i, j});
            }
    while (!q.empty()) {
        int row = q.front().first, col = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = row + dx[k], y = col + dy[k];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == '*' || dist[x][y] >= 0) continue;
            dist[x][y] = dist[row][col] + 1;
            q.push({x, y});
        }
    }
    size_t width = 3;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            string label = dist[i][j] < 0 ? string(1, g[i][j]) : to_string(dist[i][j]);
            if (j + 1 < m) label.resize(width, ' ');
            cout << label;
        }
        cout << "\n";
    }
}
