//! The pupils in layers, which take the colours of the two teams in turn.

use bfs_kit::Input;
use itertools::Itertools;
use judge_aids::{either, numbers, say, Scene};

fn main() {
    let mut input = Input::stdin();
    let [pupils, count] = numbers(&mut input);
    let mut friends = vec![Vec::new(); pupils + 1];
    for _ in 0..count {
        let [a, b] = numbers(&mut input);
        friends[a].push(b);
        friends[b].push(a);
    }

    let mut teams = vec![None; pupils + 1];
    let mut first_clash = None;
    let scene = Scene::regions(1..=pupils, |&pupil, queue| {
        let team: usize = *teams[pupil].get_or_insert(1);
        for &friend in &friends[pupil] {
            if *teams[friend].get_or_insert(3 - team) == team {
                queue.refuse(say!(
                    "the friend {friend} is in team {team} too",
                    "朋友 {friend} 号也在 {team} 组"
                ));
                first_clash.get_or_insert((pupil, friend, team));
            }
            queue.push(friend);
        }
    });
    let (result, answer) = match first_clash {
        Some((a, b, team)) => (
            say!(
                "the friends {a} and {b} both land in team {team}, so they close a cycle of odd length",
                "{a} 号和 {b} 号是朋友，却都分到了 {team} 组，说明图里有长度为奇数的环"
            ),
            "IMPOSSIBLE".into(),
        ),
        None => (
            say!("every friendship joins the two teams", "每一对朋友都分在不同的组"),
            teams.iter().flatten().join(" "),
        ),
    };
    scene
        .label(|pupil| say!("pupil {pupil}", "{pupil} 号"))
        .fronts(&[either("team 1", "1 组"), either("team 2", "2 组")], |&pupil| {
            usize::from(teams[pupil] == Some(2))
        })
        .with_all_edges()
        .goal(either(
            "Put each pupil in team 1 or 2, so that no friends share a team, or print IMPOSSIBLE.",
            "把每个学生分到 1 组或 2 组，朋友不能同组；无解则输出 IMPOSSIBLE。",
        ))
        .note(either(
            "A line joins two friends. Even layers are team 1, and odd layers are team 2. Each \
             pupil who has no team yet starts a new search, in layer 0.",
            "连线表示朋友关系。偶数层是 1 组，奇数层是 2 组。还没分组的人从第 0 层开始新的一次搜索。",
        ))
        .note(either(
            "A line within a layer makes it impossible. A program can stop there, but the picture goes on.",
            "同一层的两个人之间有连线，就无解。程序到这里就可以结束，图中则会继续搜完。",
        ))
        .labels_mean(either("a pupil", "学生的编号"))
        .numbers_mean(either("friendships from where the search began", "从这次搜索的起点出发经过的边数"))
        .result(result)
        .answer(answer)
        .print();
}
