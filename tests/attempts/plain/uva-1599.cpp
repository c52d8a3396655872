// Ideal Path: BFS from room n, then choose the least colour layer by layer from room 1.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Edge {
    int to, colour;
};

const int INF = 2000000000;

void solve(int n, int m) {
    vector<vector<Edge> > adj(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, c;
        cin >> a >> b >> c;
        adj[a].push_back({b, c});
        adj[b].push_back({a, c});
    }
    vector<int> dist(n + 1, -1);
    queue<int> q;
    dist[n] = 0;
    q.push(n);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (Edge e : adj[u]) {
            if (dist[e.to] == -1) {
                dist[e.to] = dist[u] + 1;
                q.push(e.to);
            }
        }
    }
    cout << dist[1] << endl;
    vector<bool> vis(n + 1, false);
    vector<int> layer(1, 1);
    for (int d = dist[1]; d > 0; d--) {
        int best = INF;
        for (int u : layer) {
            for (Edge e : adj[u]) {
                if (dist[e.to] == d - 1 && e.colour < best) best = e.colour;
            }
        }
        vector<int> nextLayer;
        for (int u : layer) {
            for (Edge e : adj[u]) {
                if (dist[e.to] == d - 1 && e.colour == best && !vis[e.to]) {
                    vis[e.to] = true;
                    nextLayer.push_back(e.to);
                }
            }
        }
        layer = nextLayer;
        cout << best;
        if (d > 1) cout << " ";
    }
    cout << endl;
}

int main() {
    int n, m;
    while (cin >> n >> m) solve(n, m);
    return 0;
}
