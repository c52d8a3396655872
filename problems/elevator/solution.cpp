// 200 层的电梯 / The 200-floor Elevator
//
// 思路：搜索不需要地图，只需要知道“一步能到哪里”。这里的位置是楼层，
// 一个楼层出队时，再算出从它出发的两种走法。
// 复杂度：O(楼层数)。
//
// Idea: A search needs no map, only a rule for what is one move away. Here the places are floors,
// and the two moves from a floor are worked out when it leaves the queue.
// Cost: O(floors).

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_FLOORS = 200;
const int UNREACHED = -1;

int fewest_presses(int floors, const vector<int>& jump, int start, int goal) {
    vector<int> presses(MAX_FLOORS + 1, UNREACHED);
    queue<int> q;
    presses[start] = 0;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        if (now == goal) return presses[now];
        int moves[2] = {now + jump[now], now - jump[now]};
        for (int i = 0; i < 2; i++) {
            int next = moves[i];
            if (next < 1 || next > floors || presses[next] != UNREACHED) continue;
            presses[next] = presses[now] + 1;
            q.push(next);
        }
    }
    return -1;
}

int main() {
    // 洛谷只有一组数据；HDU 有多组，以 0 结束。
    // Luogu gives one case. HDU gives many, and then a 0.
    int floors, start, goal;
    while (cin >> floors && floors != 0) {
        cin >> start >> goal;
        vector<int> jump(MAX_FLOORS + 1, 0);
        for (int i = 1; i <= floors; i++) cin >> jump[i];
        cout << fewest_presses(floors, jump, start, goal) << "\n";
    }
    return 0;
}
