// Mistake: position 100000 may be entered only if the cow is there.

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int LAST = 100000;
int dist[LAST + 1];

int main() {
    int n, k;
    cin >> n >> k;
    memset(dist, -1, sizeof dist);
    queue<int> q;
    q.push(n);
    dist[n] = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        int moves[3] = {at - 1, at + 1, 2 * at};
        for (int i = 0; i < 3; i++) {
            int to = moves[i];
            if (to < 0 || (to >= LAST && to != k) || dist[to] != -1) continue;
            dist[to] = dist[at] + 1;
            q.push(to);
        }
    }
    cout << dist[k] << endl;
    return 0;
}
