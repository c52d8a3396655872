// Mistake: looks only for an edge within a layer, and so misses every cycle of even length.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000000000;
int n, m, best = INF;
vector<int> adj[2501];

void bfs(int start) {
    vector<int> dist(n + 1, -1);
    queue<int> q;
    q.push(start);
    dist[start] = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        for (int to : adj[at]) {
            if (dist[to] < 0) {
                dist[to] = dist[at] + 1;
                q.push(to);
            } else if (dist[to] == dist[at]) {
                best = min(best, dist[at] + dist[to] + 1);
            }
        }
    }
}

int main() {
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    for (int i = 1; i <= n; i++) bfs(i);
    cout << (best == INF ? -1 : best) << "\n";
}
