//! The shortest ladders between two primes. The whole search is too wide to draw.

use bfs_kit::Input;
use itertools::iproduct;
use judge_aids::{chosen_case, either, numbers, say, Scene};

const SMALLEST: usize = 1000;

fn main() {
    let mut input = Input::stdin();
    let [count] = numbers(&mut input);
    let [start, goal] = chosen_case((0..count).map(|_| numbers(&mut input)));

    let [from_start, from_goal] = [start, goal].map(|end| {
        Scene::explore([end], |&prime, queue| {
            let allowed = changes(prime).filter(|&(_, next)| next >= SMALLEST);
            allowed.for_each(|(_, next)| queue.push(next));
        })
    });
    let is_goal = |&prime: &usize| prime == goal;
    let scene = Scene::search([start], is_goal, |&prime, queue| {
        for (name, next) in changes(prime) {
            let is_nearer = from_goal.distance_to(&next) < from_goal.distance_to(&prime);
            if next < SMALLEST {
                queue.refuse(say!("{next:04} begins with 0", "{next:04} 的首位是 0"));
            } else if is_nearer {
                queue.push_by(name, next);
            }
        }
    });
    let taken = from_start.order().iter().take_while(|prime| !is_goal(prime)).count() + 1;
    scene
        .label(usize::to_string)
        .with_all_edges()
        .goal(say!(
            "Turn {start} into {goal} with the fewest changes of one digit.",
            "每次改一位数字，求把 {start} 变成 {goal} 最少要改几次。"
        ))
        .note(either(
            "Every number on the way must be a prime of four digits. The search finds a prime's \
             neighbours by trying each digit in each place. A ? is the place that changes.",
            "途中的每个数都必须是四位素数。在每个数位上把各个数字都试一遍，就找到了一个素数的邻居。? 是改动的那一位。",
        ))
        .note(say!(
            "Only the primes on a shortest ladder are drawn. The whole search takes {taken} from its queue.",
            "图中只画出最短路上的素数。完整的搜索里，一共有 {taken} 个素数出队。"
        ))
        .labels_mean(either("a prime", "一个素数"))
        .numbers_mean(either("changes from the start", "从起点算起改了几次"))
        .answer_distance_or("Impossible")
        .print();
}

/// The primes that differ in one digit, even if they begin with 0, each with the place: `1?33`.
fn changes(prime: usize) -> impl Iterator<Item = (String, usize)> {
    let places = [1000, 100, 10, 1].into_iter().enumerate();
    iproduct!(places, 0..10).filter_map(move |((index, place), digit)| {
        let old_digit = prime / place % 10;
        let next = prime - old_digit * place + digit * place;
        let is_prime = next > 1 && (2..next.min(100)).all(|divisor| !next.is_multiple_of(divisor));
        let mut pattern = prime.to_string();
        pattern.replace_range(index..=index, "?");
        (next != prime && is_prime).then_some((pattern, next))
    })
}
