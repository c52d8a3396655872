// Mistake: sets the children of operators only, so an operand keeps those of an earlier case.

#include <algorithm>
#include <cctype>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
using namespace std;

int leftOf[10005], rightOf[10005];

int main() {
    int cases;
    cin >> cases;
    fill(leftOf, leftOf + 10005, -1);
    fill(rightOf, rightOf + 10005, -1);
    while (cases--) {
        string s, order;
        cin >> s;
        stack<int> trees;
        for (int i = 0; i < (int)s.size(); i++) {
            if (isupper(s[i])) {
                rightOf[i] = trees.top();
                trees.pop();
                leftOf[i] = trees.top();
                trees.pop();
            }
            trees.push(i);
        }
        queue<int> q;
        q.push(trees.top());
        while (!q.empty()) {
            int node = q.front();
            q.pop();
            order += s[node];
            if (leftOf[node] >= 0) q.push(leftOf[node]);
            if (rightOf[node] >= 0) q.push(rightOf[node]);
        }
        reverse(order.begin(), order.end());
        cout << order << "\n";
    }
}
