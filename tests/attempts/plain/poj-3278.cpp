// Catch That Cow: BFS on the number line.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int dist[100005];

int main() {
    int n, k;
    cin >> n >> k;
    int last = max(n, k + 1);
    memset(dist, -1, sizeof(dist));
    queue<int> q;
    dist[n] = 0;
    q.push(n);
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        if (x == k) break;
        int to[3];
        to[0] = x - 1;
        to[1] = x + 1;
        to[2] = x * 2;
        for (int i = 0; i < 3; i++) {
            int y = to[i];
            if (y >= 0 && y <= last && dist[y] == -1) {
                dist[y] = dist[x] + 1;
                q.push(y);
            }
        }
    }
    cout << dist[k] << endl;
    return 0;
}
