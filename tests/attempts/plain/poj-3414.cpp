// Pots: BFS over the litres in the two pots.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

const char *names[6] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
bool vis[105][105];
int op[105][105];
pair<int, int> parent[105][105];

void print(int x, int y) {
    string answer[1005];
    int total = 0;
    while (x != 0 || y != 0) {
        answer[total++] = names[op[x][y]];
        pair<int, int> p = parent[x][y];
        x = p.first;
        y = p.second;
    }
    cout << total << endl;
    for (int i = total - 1; i >= 0; i--) cout << answer[i] << endl;
}

int main() {
    int a, b, c;
    cin >> a >> b >> c;
    queue<pair<int, int> > q;
    vis[0][0] = true;
    q.push(make_pair(0, 0));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (x == c || y == c) {
            print(x, y);
            return 0;
        }
        for (int i = 0; i < 6; i++) {
            int nx = x, ny = y;
            if (i == 0) nx = a;
            if (i == 1) ny = b;
            if (i == 2) nx = 0;
            if (i == 3) ny = 0;
            if (i == 4) {
                int amount = min(x, b - y);
                nx -= amount;
                ny += amount;
            }
            if (i == 5) {
                int amount = min(y, a - x);
                nx += amount;
                ny -= amount;
            }
            if (vis[nx][ny]) continue;
            vis[nx][ny] = true;
            op[nx][ny] = i;
            parent[nx][ny] = make_pair(x, y);
            q.push(make_pair(nx, ny));
        }
    }
    cout << "impossible" << endl;
    return 0;
}
