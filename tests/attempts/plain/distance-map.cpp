// Distance Map: BFS from the start, then print the map with the distances.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int dist[105][105];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

int main() {
    vector<string> g;
    string line;
    while (getline(cin, line)) {
        string row;
        for (int i = 0; line[i] != '\0'; i++) {
            char c = line[i];
            if (c == '*' || c == '$' || c == '%' || c == '@') row += c;
        }
        if (!row.empty()) g.push_back(row);
    }
    int n = g.size(), m = g[0].size();
    queue<pair<int, int> > q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            dist[i][j] = -1;
            if (g[i][j] == '%') {
                dist[i][j] = 0;
                q.push(make_pair(i, j));
            }
        }
    }
    int farthest = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        farthest = dist[x][y];
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (g[nx][ny] == '*' || dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push(make_pair(nx, ny));
        }
    }
    int width = 2;
    while (farthest >= 10) {
        farthest /= 10;
        width++;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            string label(1, g[i][j]);
            if (dist[i][j] != -1) label = to_string(dist[i][j]);
            cout << label;
            if (j == m - 1) continue;
            for (int k = label.size(); k < width; k++) cout << ' ';
        }
        cout << endl;
    }
    return 0;
}
