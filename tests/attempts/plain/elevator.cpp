// The 200-floor Elevator: BFS over the floors.
#include <iostream>
#include <queue>
using namespace std;

int jump[205], dist[205];

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) {
        cin >> jump[i];
        dist[i] = -1;
    }
    queue<int> q;
    dist[a] = 0;
    q.push(a);
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        int up = cur + jump[cur], down = cur - jump[cur];
        if (up <= n && dist[up] == -1) {
            dist[up] = dist[cur] + 1;
            q.push(up);
        }
        if (down >= 1 && dist[down] == -1) {
            dist[down] = dist[cur] + 1;
            q.push(down);
        }
    }
    cout << dist[b] << endl;
    return 0;
}
