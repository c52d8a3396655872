// 消息路由 / Message Route
//
// 思路：这里的走法是一条条给出的边。用邻接表存下每台电脑的邻居，每条边在两端各存一次。
// 然后和迷宫里一样，用父结点还原路径。
// 复杂度：O(电脑数 + 边数)。
//
// Idea: Here the moves are given as a list. Store each computer's neighbours, with every link
// under both of its ends. Parents then give the route, as they do in a maze.
// Cost: O(computers + links).

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_COMPUTERS = 100000;

vector<int> neighbours[MAX_COMPUTERS + 1];
// 电脑从 1 开始编号，所以父结点为 0 表示还没访问过。
// Computers count from 1, so a parent of 0 means that the search has not come here.
int parent[MAX_COMPUTERS + 1];

void find_parents(int start) {
    queue<int> q;
    parent[start] = start;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (size_t i = 0; i < neighbours[now].size(); i++) {
            int next = neighbours[now][i];
            if (parent[next] != 0) continue;
            parent[next] = now;
            q.push(next);
        }
    }
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int computers, links;
    cin >> computers >> links;
    for (int i = 0; i < links; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    find_parents(1);
    if (parent[computers] == 0) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }

    vector<int> route;
    for (int now = computers; now != 1; now = parent[now]) route.push_back(now);
    route.push_back(1);
    reverse(route.begin(), route.end());
    cout << route.size() << "\n";
    for (size_t i = 0; i < route.size(); i++) {
        cout << route[i] << (i + 1 < route.size() ? " " : "\n");
    }
    return 0;
}
