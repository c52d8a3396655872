// 课程安排 / Course Schedule
//
// 思路：拓扑排序。记下每门课还在等几条规则，也就是它的入度。入度为 0 的课现在就能上，让它入队。
// 上完一门课，就把排在它后面的课的入度各减 1。入度只会有一次减到 0，所以不需要访问标记。
// 环上的课互相等待，永远不会入队。
// 复杂度：O(课程数 + 规则数)。
//
// Idea: Topological order. Count for each course the rules that it still waits for. A course
// whose count is 0 can be taken now, so it joins the queue. Taking it lowers the counts of the
// courses that come after it. A count reaches 0 only once, so no visited marks are needed. The
// courses on a cycle wait for each other, and never join the queue.
// Cost: O(courses + rules).

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_COURSES = 100000;

vector<int> later[MAX_COURSES + 1];
// 入度：这门课还在等几条规则。
// The in-degree: how many rules the course still waits for.
int waits_for[MAX_COURSES + 1];

// 按符合规则的顺序，返回所有上得了的课。
// All the courses that can ever be taken, in an order that keeps the rules.
vector<int> take_courses(int courses) {
    queue<int> q;
    for (int course = 1; course <= courses; course++) {
        if (waits_for[course] == 0) q.push(course);
    }
    vector<int> order;
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        order.push_back(now);
        for (size_t i = 0; i < later[now].size(); i++) {
            int next = later[now][i];
            waits_for[next]--;
            if (waits_for[next] == 0) q.push(next);
        }
    }
    return order;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int courses, rules;
    cin >> courses >> rules;
    for (int i = 0; i < rules; i++) {
        int a, b;
        cin >> a >> b;
        later[a].push_back(b);
        waits_for[b]++;
    }
    vector<int> order = take_courses(courses);
    if ((int)order.size() < courses) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 0; i < courses; i++) {
        cout << order[i] << (i + 1 < courses ? " " : "\n");
    }
    return 0;
}
