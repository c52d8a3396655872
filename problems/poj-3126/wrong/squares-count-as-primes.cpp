// Mistake: the test for primes stops before the square root, so 1369 = 37 x 37 passes it.

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

bool prime[10000];
int dist[10000];

int bfs(int from, int to) {
    memset(dist, -1, sizeof dist);
    queue<int> q;
    q.push(from);
    dist[from] = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        if (at == to) return dist[at];
        for (int place = 1; place <= 1000; place *= 10)
            for (int digit = 0; digit <= 9; digit++) {
                int next = at + (digit - at / place % 10) * place;
                if (next < 1000 || !prime[next] || dist[next] != -1) continue;
                dist[next] = dist[at] + 1;
                q.push(next);
            }
    }
    return -1;
}

int main() {
    for (int i = 2; i < 10000; i++) {
        prime[i] = true;
        for (int j = 2; j * j < i; j++)
            if (i % j == 0) prime[i] = false;
    }
    int cases;
    cin >> cases;
    while (cases--) {
        int from, to;
        cin >> from >> to;
        int answer = bfs(from, to);
        if (answer < 0) cout << "Impossible" << endl;
        else cout << answer << endl;
    }
    return 0;
}
