// Expressions: build the tree, read it level by level, and reverse the letters.
#include <algorithm>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
using namespace std;

int leftChild[10005], rightChild[10005];
int root;

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        stack<int> st;
        for (int i = 0; i < (int)s.size(); i++) {
            leftChild[i] = rightChild[i] = -1;
            if (s[i] >= 'A' && s[i] <= 'Z') {
                rightChild[i] = st.top();
                st.pop();
                leftChild[i] = st.top();
                st.pop();
            }
            st.push(i);
        }
        root = st.top();
        string answer;
        queue<int> q;
        q.push(root);
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            answer += s[u];
            if (leftChild[u] != -1) {
                q.push(leftChild[u]);
                q.push(rightChild[u]);
            }
        }
        reverse(answer.begin(), answer.end());
        cout << answer << endl;
    }
    return 0;
}
