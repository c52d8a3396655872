// 表达式 / Expressions
//
// 思路：用队列时，运算符按入队的先后取走自己的孩子，先取到的是右孩子。
// 所以答案要从最深的一层写起，每层从右到左。这正是从根开始的层序遍历倒过来的顺序。
// 复杂度：O(字母数)。
//
// Idea: From a queue, capitals take their children in the order in which they came, the right one
// first. So the answer lists the deepest level first, and each level from right to left. That is
// the order of a breadth-first search from the root, reversed.
// Cost: O(letters).
//
//       M          表达式    expression    xyPzwIM
//     P   I        层序遍历  level order   MPIxyzw
//    x y z w       答案      answer        wzyxIPM

#include <algorithm>
#include <cctype>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
using namespace std;

const int MAX_LETTERS = 10000;

// 字母会重复，所以用它在字符串里的下标作为结点的编号。最后一个字母是根。
// Letters repeat, so a node is the index of its letter. The last one is the root.
int left_child[MAX_LETTERS], right_child[MAX_LETTERS];

void build_tree(const string& letters) {
    stack<int> operands;
    int length = letters.size();
    for (int node = 0; node < length; node++) {
        if (isupper(letters[node])) {
            right_child[node] = operands.top();
            operands.pop();
            left_child[node] = operands.top();
            operands.pop();
        }
        operands.push(node);
    }
}

// 树上到每个结点只有一条路，所以不需要访问标记。
// A tree has only one way to each node, so this search needs no visited marks.
string level_order(const string& letters) {
    string order;
    queue<int> q;
    int root = letters.size() - 1;
    q.push(root);
    while (!q.empty()) {
        int node = q.front();
        q.pop();
        order += letters[node];
        if (isupper(letters[node])) {
            q.push(left_child[node]);
            q.push(right_child[node]);
        }
    }
    return order;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        string letters;
        cin >> letters;
        build_tree(letters);
        string order = level_order(letters);
        reverse(order.begin(), order.end());
        cout << order << "\n";
    }
    return 0;
}
