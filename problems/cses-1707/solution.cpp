// 最小环 / Graph Girth
//
// 思路：如果一条边通向已经访问过的点，而且不是父结点，就找到了去那个点的第二条路。
// 两条路合成一条从起点出发的回路，长度是两端的距离之和加 1。两条路的开头可能重合，
// 所以回路里的环可能更短，但不会更长。起点在最小环上时，最短的回路正好就是这个环。
// 所以从每个点各搜一次。
// 复杂度：O(点数 × (点数 + 边数))。
//
// Idea: An edge to a vertex that is already reached, other than the parent, is a second way to
// that vertex. The two ways make a round trip from the start: the distances of both ends, plus 1.
// The ways may begin alike, so the cycle in that trip may be shorter, but it is never longer. From
// a start on the shortest cycle, the shortest trip is exactly that cycle. So try every start.
// Cost: O(vertices * (vertices + edges)).

#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_VERTICES = 2500;
const int NOT_REACHED = -1, NO_PARENT = 0, NO_CYCLE = INT_MAX;

int vertices, edges;
vector<int> neighbours[MAX_VERTICES + 1];
int shortest = NO_CYCLE;

// 如果从 start 出发有更短的回路，就更新 shortest。
// Lowers shortest if a round trip from start beats it.
void search_from(int start) {
    vector<int> dist(vertices + 1, NOT_REACHED), parent(vertices + 1, NO_PARENT);
    queue<int> q;
    dist[start] = 0;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        // 最先找到的回路可能比最短的长 1。只要这一层还可能找到更短的，就继续搜。
        // The first trip that closes may be 1 too long. Go on while a layer can close a shorter one.
        // 通向上一层的边已经从另一端看过了，所以新的回路至少有这么长。
        // An edge to the layer before has been seen from its other end, so no new trip is below this.
        if (2 * dist[now] + 1 >= shortest) break;
        for (size_t i = 0; i < neighbours[now].size(); i++) {
            int next = neighbours[now][i];
            // 沿着来时的边走回去不算环。
            // Going back along the same edge is no cycle.
            if (next == parent[now]) continue;
            if (dist[next] == NOT_REACHED) {
                dist[next] = dist[now] + 1;
                parent[next] = now;
                q.push(next);
            } else {
                shortest = min(shortest, dist[now] + 1 + dist[next]);
            }
        }
    }
}

int main() {
    cin >> vertices >> edges;
    for (int i = 0; i < edges; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (int start = 1; start <= vertices; start++) search_from(start);
    cout << (shortest == NO_CYCLE ? -1 : shortest) << "\n";
    return 0;
}
