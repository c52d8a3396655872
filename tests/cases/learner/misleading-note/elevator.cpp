// Mistake: presses kept in a signed char.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
int k[205];
signed char d[205];
bool vis[205];
int main() {
    int n, a, b;
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    memset(d, -1, sizeof d);
    queue<int> q;
    q.push(a);
    d[a] = 0;
    vis[a] = 1;
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int s = -1; s <= 1; s += 2) {
            int v = u + s * k[u];
            if (v < 1 || v > n || vis[v]) continue;
            vis[v] = 1;
            d[v] = d[u] + 1;
            q.push(v);
        }
    }
    cout << (int)d[b] << endl;
}
