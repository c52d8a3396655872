// 学生分组 / Building Teams
//
// 思路：二分图染色。一个人的组定了，他的朋友就只能在另一组，朋友的朋友又回到这一组。
// 所以搜索的各层交替属于两个组，没有别的选择；如果仍有两个朋友同组，就一定无解。
// 图不一定连通，所以要从每个还没分组的人再搜一次。
// 复杂度：所有搜索加起来是 O(人数 + 朋友关系数)。
//
// Idea: Two-colouring. Once one pupil has a team, the friends must join the other, and their
// friends the first again. So the layers of a search take the two teams in turn, and nothing is
// left to choose. If two friends still land in one team, no other choice would have helped. One
// search may not reach everyone, so start again from each pupil who has no team yet.
// Cost: O(pupils + friendships) for all the searches together.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_PUPILS = 100000;
const int NO_TEAM = 0;

vector<int> friends[MAX_PUPILS + 1];
// 组号同时也是访问标记。
// A team also marks a pupil as visited.
int team[MAX_PUPILS + 1];

// 给与 start 连通的人分组。有两个朋友同组就返回 false。
// Gives a team to all who are connected to start. It returns false if two friends share one.
bool assign_teams(int start) {
    queue<int> q;
    team[start] = 1;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (size_t i = 0; i < friends[now].size(); i++) {
            int next = friends[now][i];
            if (team[next] == team[now]) return false;
            if (team[next] != NO_TEAM) continue;
            team[next] = team[now] == 1 ? 2 : 1;
            q.push(next);
        }
    }
    return true;
}

int main() {
    // 输入很大。关掉与 scanf 的同步，cin 会快得多。
    // The input is large, and cin is much faster when it need not keep in step with scanf.
    ios::sync_with_stdio(false);
    int pupils, friendships;
    cin >> pupils >> friendships;
    for (int i = 0; i < friendships; i++) {
        int a, b;
        cin >> a >> b;
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    for (int pupil = 1; pupil <= pupils; pupil++) {
        if (team[pupil] == NO_TEAM && !assign_teams(pupil)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (int pupil = 1; pupil <= pupils; pupil++) {
        cout << team[pupil] << (pupil < pupils ? " " : "\n");
    }
    return 0;
}
