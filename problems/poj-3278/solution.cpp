// 抓住那头牛 / Catch That Cow
//
// 思路：数轴没有尽头，所以要给搜索定一个范围。走到负数没有用，因为还得经过 0 走回来。
// 翻倍后超过牛两格或更多也没有用：5、10、9、8 比 5、4、8 慢一分钟。
// 但超过一格可能是必要的，比如 4、8、16、15。
// 复杂度：O(两个位置中较大的那个)。
//
// Idea: The line has no end, so the search needs a bound. Going below 0 never helps, for the only
// way back is through 0. Nor does doubling to two or more past the cow: 5, 10, 9, 8 is a minute
// slower than 5, 4, 8. But one past the cow may be needed, as in 4, 8, 16, 15.
// Cost: O(the larger position).

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNREACHED = -1;

int fewest_minutes(int farmer, int cow) {
    // 农夫的位置比牛大时，他只会往回走。
    // A farmer who starts beyond the cow only walks back.
    int last = max(farmer, cow + 1);
    vector<int> minutes(last + 1, UNREACHED);
    queue<int> q;
    minutes[farmer] = 0;
    q.push(farmer);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        if (now == cow) break;
        int moves[3] = {now - 1, now + 1, 2 * now};
        for (int i = 0; i < 3; i++) {
            int next = moves[i];
            if (next < 0 || next > last || minutes[next] != UNREACHED) continue;
            minutes[next] = minutes[now] + 1;
            q.push(next);
        }
    }
    return minutes[cow];
}

int main() {
    // POJ 和 Baekjoon 只有一组数据，HDU 有多组。
    // POJ and Baekjoon give one case, and HDU gives many.
    int farmer, cow;
    while (cin >> farmer >> cow) cout << fewest_minutes(farmer, cow) << "\n";
    return 0;
}
