//! One query's states in rows by their cost, as the heap hands them out. `NTH` chooses the query.

use bfs_kit::Input;
use itertools::Itertools;
use judge_aids::{chosen_case, either, numbers, say, Scene};

/// With more cities or roads, the note does not list them.
const MOST_LISTED: usize = 8;

fn main() {
    let mut input = Input::stdin();
    let [cities, count] = numbers(&mut input);
    let prices = (0..cities).flat_map(|_| numbers::<1>(&mut input)).collect_vec();
    let roads = (0..count).map(|_| numbers(&mut input)).collect_vec();
    let [queries] = numbers(&mut input);
    let [tank, start, goal] = chosen_case((0..queries).map(|_| numbers(&mut input)));
    let mut roads_from = vec![Vec::new(); cities];
    for &[a, b, length] in &roads {
        roads_from[a].push((b, length));
        roads_from[b].push((a, length));
    }

    let is_goal = |&(city, _): &(usize, usize)| city == goal;
    let mut scene = Scene::search([(start, 0)], is_goal, |&(city, fuel), heap| {
        let price = prices[city];
        if fuel < tank {
            heap.push_costing(price, say!("pay {price}", "花 {price}"), (city, fuel + 1));
        } else {
            heap.refuse(either("the tank is full", "油箱已经满了"));
        }
        for &(next, length) in roads_from[city].iter().filter(|road| road.1 <= fuel) {
            heap.push_costing(0, say!("drive {length}", "开 {length}"), (next, fuel - length));
        }
    });
    if let Some(money) = scene.distance() {
        let trip = scene.route_states();
        let purchases = trip.iter().tuple_windows().filter(|(from, to)| to.1 > from.1);
        let stops = purchases.map(|(from, _)| from.0).dedup_with_count().collect_vec();
        let bill = stops.iter().map(|&(units, city)| {
            let price = prices[city];
            say!("{units} × {price} in city {city}", "在城市 {city} 花 {units} × {price}")
        });
        scene = scene.result(match stops.len() {
            1..=MOST_LISTED => {
                let bill = { bill }.join(either(", then ", "，再"));
                say!("pay {bill}", "{bill}")
            }
            _ => say!("the fuel costs {money}", "油费是 {money}"),
        });
    } else {
        scene = scene.with_nodes([(goal, 0)]);
    }
    scene = scene.note(either(
        "The tank starts empty. A move buys 1 unit at the city's price, or drives along a road, \
         which costs no money and burns its length in fuel.",
        "油箱一开始是空的。每一步要么按当地的油价买 1 单位油，要么开过一条路：不花钱，耗油量等于路的长度。",
    ));
    if cities.max(count) <= MOST_LISTED {
        scene = scene.note(map_in_words(&prices, &roads));
    }
    scene
        .label(|(city, fuel)| say!("city {city}\nfuel {fuel}", "城市 {city}\n油量 {fuel}"))
        .with_arrows()
        .goal(say!(
            "Find the least money that takes a car with a tank of {tank} from city {start} to city {goal}.",
            "油箱的容量是 {tank}，求从城市 {start} 开到城市 {goal} 最少要花多少钱。"
        ))
        .target(say!("city {goal}", "城市 {goal}"))
        .labels_mean(either("a city, and the fuel in the tank", "所在的城市和剩余的油量"))
        .numbers_mean(either(
            "money spent; a state stands in the row of the least that the search finds",
            "已经花的钱；状态画在最终找到的最少花费那一行",
        ))
        .answer_distance_or("impossible")
        .print();
}

fn map_in_words(prices: &[usize], roads: &[[usize; 3]]) -> String {
    let comma = either(", ", "、");
    let prices = prices.iter().join(comma);
    let roads = match roads {
        [] => say!("none", "没有"),
        _ => roads
            .iter()
            .map(|[a, b, length]| say!("{a}–{b} is {length}", "{a}–{b} 长 {length}"))
            .join(comma),
    };
    say!(
        "Prices, from city 0 on: {prices}. Roads: {roads}.",
        "从城市 0 起，油价依次是 {prices}。道路：{roads}。"
    )
}
