use super::model::legend::Look;
use super::model::{Point, View, palette};
use super::{Model, page, parse, svg, terminal};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

const TWO_FRONTS: &str = "row J.#\nrow ..<\nfront Joe\nlayer 0,0\nlayer 0,1 1,0\n\
                          front a & b\nlayer 1,2\nlayer 1,1\nroute 0,0 1,0\n";

fn model(description: &str) -> Model {
    Model::new(parse(description).unwrap(), String::new())
}

/// What stands under the title, without its colours.
fn in_terminal(description: &str) -> String {
    let drawn = terminal::draw(&model(description), 160);
    anstream::adapter::strip_str(&drawn).to_string().trim_start_matches('\n').into()
}

#[test]
fn the_terminal_tells_fronts_and_route_apart_without_colour() {
    let drawn = in_terminal(TWO_FRONTS);
    assert!(drawn.starts_with("[J] 1 ###\n[1]~1 ~< \n"), "{drawn}");
}

#[test]
fn a_thin_wall_stands_between_two_cells_whichever_of_them_gives_it() {
    let description = "row ..\nrow ..\npartition 0,0 UR\npartition 1,1 UL\nfront f\nlayer 0,0";
    let drawn = in_terminal(description);
    let lines = ["+---+   +", "  0 | .  ", "+   +---+", "  . | .  ", "+   +   +"];
    assert!(drawn.starts_with(&lines.join("\n")) && drawn.contains("between cells"), "{drawn}");
    let svg = svg::draw(&model(description));
    assert!(svg.contains("M0 0L36 0M36 0L36 36M36 36L72 36M36 36L36 72"), "{svg}");
}

#[test]
fn tables_have_their_names_and_their_cells_have_no_level() {
    let description = "table a & b\ntable c\nrow .\nlevel\nrow .\nfront f\nlayer 1,0,0";
    let (drawn, model) = (in_terminal(description), model(description));
    assert!(drawn.starts_with("a & b  c\n .      0 \n"), "{drawn}");
    assert!(svg::draw(&model).contains(">a &amp; b</text>"));
    assert_eq!(model.narration()[0], "The queue starts with (0, 0).");
}

#[test]
fn a_node_belongs_to_its_front() {
    let description = "state a\nstate b\nfront red\nlayer a\nfront blue\nlayer\nlayer b\nmove a b";
    assert_eq!(model(description).narration()[1], "Take red's a from the queue, and add blue's b.");
}

#[test]
fn a_heap_calls_its_layers_by_their_costs() {
    let description = "costs 0 20 50 90\nstate a\nstate b\nstate c\nfront f\nlayer a\nlayer b\n\
                       layer c\nmove a c\nwaits 3\nmove a b\nmove b c\nstop c\nroute a b c";
    let (drawn, said) = (in_terminal(description), model(description).narration());
    assert!(drawn.starts_with("cost\n   0  [a]\n  20  [b]\n  50  [c]\n"), "{drawn}");
    assert!(said[1].ends_with("Add c at cost 90 and b at cost 20."), "{said:?}");
    assert!(said[2].ends_with("It reaches c at cost 50, for less than before."), "{said:?}");
}

#[test]
fn a_count_falls_with_each_arrow_from_a_node_that_is_taken() {
    let description = "state a\nstate b\nstate c\ncount a 0\ncount b 0\ncount c 2\nfront f\n\
                       layer a b\nlayer c\nedge a c\nmove b c";
    let said = model(description).narration();
    assert_eq!(said[1], "Take a from the queue. Now c has in-degree 1.");
    assert_eq!(said[2], "Take b from the queue, and add c. Now c has in-degree 0.");
    assert!(in_terminal(description).contains("c/in-degree 2→0"));
}

#[test]
fn a_cycle_with_no_start_is_drawn_with_an_arrow_each_way_and_its_loop() {
    let model = model("state a\nstate b\ncount a 2\ncount b 1\nedge a b\nedge b a\nedge a a");
    let View::Nodes(layout) = &model.view else { panic!("it is not drawn as nodes") };
    let arrows = layout.edges.iter().filter(|edge| edge.head.is_some());
    assert_eq!(arrows.map(|edge| edge.ends).collect_vec(), [(0, 0), (0, 1), (1, 0)]);
}

#[test]
fn a_revisit_is_drawn_beside_the_first_visit() {
    let description = "row S.R\nstate a 0,0\nstate b 0,1\nlabel b 5\nstate c 0,2\nstate d 0,1\n\
                       label d 4\nfront f\nlayer a\nlayer b\nlayer c\nlayer d\nroute a b c d";
    let sentence = "(0, 1) at step 1 with 5, and again at step 3 with 4";
    let drawn = in_terminal(description);
    assert!(drawn.contains("[1/3]") && drawn.contains(sentence), "{drawn}");
    let svg = svg::draw(&model(description));
    assert!(svg.contains(">1/3</text>"), "{svg}");
}

#[test]
fn a_cell_keeps_its_first_visit_where_the_route_comes_later() {
    let description = "row S.G\nrow ...\nfront f\nlayer 0,0\nlayer 0,1 1,0\nlayer 1,1\nlayer 0,1\n\
                       layer 0,2\nroute 0,0 1,0 1,1 0,1 0,2";
    let drawn = in_terminal(description);
    assert!(drawn.contains("[1/3]") && drawn.contains("2/4  first reached"), "{drawn}");
    assert!(svg::draw(&model(description)).contains(">1/3</text>"));
}

#[test]
fn a_node_that_is_not_reached_is_drawn_below_the_layers() {
    let description = "state a\nstate y\nstate z\ntarget z\nfront f\nlayer a\nedge y z";
    let drawn = in_terminal(description);
    assert!(
        drawn.contains("y   z  (not reached)") && drawn.contains("never reached z."),
        "{drawn}"
    );
    let svg = svg::draw(&model(description));
    assert!(svg.contains(">z</text>") && svg.contains(r#"<path class="unused""#), "{svg}");
}

#[test]
fn a_refused_move_is_told_in_the_search_and_not_beside_a_move_of_the_route() {
    let description = "state a\nstate b\nstate c\nfront f\nlayer a\nlayer b\nlayer c\nmove a b\n\
                       move b c\nrefuse b - it is too high\nstop c\ntarget the top\nroute a b c\nby up";
    assert_eq!(
        model(description).narration()[2..6],
        [
            "Take b from the queue, and add c. One move is refused: it is too high.",
            "Take c from the queue. It is the top, so the search stops.",
            "The route starts at a.",
            "Move 1 of 2: up, to b.",
        ]
    );
}

#[test]
fn no_name_of_an_edge_covers_another_or_a_node_and_a_tree_has_them_all() {
    let mut rng = fastrand::Rng::with_seed(1);
    for unused in (0..40).map(|round| round % 2 * round) {
        let (mut layers, mut links) = (Vec::from_iter(Some(0..1)), String::new());
        for _ in 0..4 {
            let above = layers[layers.len() - 1].clone();
            let layer = above.end..above.end + rng.usize(1..8);
            let parents = layer.clone().map(|_| rng.usize(above.clone())).sorted().collect_vec();
            for (from, to) in parents.into_iter().zip(layer.clone()) {
                links +=
                    &format!("move {from} {to} {}\n", ["up", "POUR(1,2)", "倒水"][rng.usize(..3)]);
            }
            layers.push(layer);
        }
        let count = layers[4].end;
        for _ in 0..unused {
            links += &format!("edge {} {} 12\n", rng.usize(..count), rng.usize(..count));
        }
        let states = (0..count).map(|state| format!("state {state}\n")).join("");
        let layers = layers.into_iter().map(|mut layer| layer.join(" ")).join("\nlayer ");
        let model = model(&format!("{states}front f\nlayer {layers}\n{links}"));
        let View::Nodes(layout) = &model.view else { panic!("no nodes") };

        let names = layout.edges.iter().filter_map(|edge| edge.name.as_ref());
        let mut boxes: Vec<(Point, Point)> =
            names.map(|(name, at)| (*at, (8.0 * name.width() as f64, 13.0))).collect();
        assert!(unused > 0 || boxes.len() == count - 1, "{links}");
        boxes.extend(layout.centres.iter().flatten().map(|&centre| (centre, layout.node)));
        for ((a, a_size), (b, b_size)) in boxes.into_iter().tuple_combinations() {
            let is_beside = 2.0 * (a.0 - b.0).abs() >= a_size.0 + b_size.0;
            assert!(is_beside || 2.0 * (a.1 - b.1).abs() >= a_size.1 + b_size.1, "{links}");
        }
    }
}

#[test]
fn no_line_is_wider_than_the_terminal() {
    let long = "many words 很多没有空格的汉字".repeat(9);
    let texts = ["goal", "note", "numbers", "result"].map(|it| format!("{it} {long}\n")).concat();
    let names = (0..30).map(|number| format!("n{number}")).collect_vec();
    let nodes = names.iter().map(|name| format!("state {name}\n")).join("");
    let nodes = format!("{nodes}front f\nlayer {0}\nroute {0}\n", names.join(" "));
    let map = format!("row {}\nfront f\nlayer 0,0\n", ".".repeat(50));
    let parted = format!("{map}partition 0,0 R\n");
    for description in [map, parted, nodes.clone(), nodes + "sizes 30 4000\n"] {
        let model = Model::new(parse(&(description + &texts)).unwrap(), long.clone());
        let drawn = anstream::adapter::strip_str(&terminal::draw(&model, 40)).to_string();
        assert_eq!(drawn.lines().map(|line| line.width()).max(), Some(40), "{drawn}");
    }
}

#[test]
fn the_player_has_no_colour_or_caption_but_the_models() {
    let model = model(TWO_FRONTS);
    let page = page::write(&model);
    let all = |pattern: &str| {
        let pattern = regex_lite::Regex::new(pattern).unwrap();
        let found = pattern.captures_iter(&page).map(|it| it[1].to_string());
        found.sorted().dedup().collect_vec()
    };
    let colours = palette::ALL.iter().flat_map(|(_, both)| both.map(|it| it.to_string()));
    assert_eq!(all("(#[0-9a-f]{6})"), colours.sorted().dedup().collect_vec());
    let mut used = all(r#"(?:captions\.|data-text="|data-label=")(\w+)"#);
    used.retain(|key| key != "rs");
    assert_eq!(used, model.captions().into_keys().collect_vec());
}

#[test]
fn levels_stand_side_by_side() {
    let drawn = in_terminal("row S.\nlevel\nrow #.\nfront f\nlayer 0,0\nlayer 0,1\nlayer 1,0,1");
    assert_eq!(drawn.lines().nth(1).unwrap().split_whitespace().collect::<String>(), "S1###2");
}

#[test]
fn a_map_is_drawn_whatever_its_shape_until_it_has_too_many_cells() {
    let search = "front f\nlayer 0,0\nlayer 0,1\nroute 0,0 0,1";
    let map = |rows, cols| format!("row {}\n", ".".repeat(cols)).repeat(rows) + search;
    for (rows, cols) in [(3, 61), (1, 40_000), (20_000, 2)] {
        assert!(matches!(model(&map(rows, cols)).view, View::Map(_)));
    }
    let drawn = in_terminal(&map(1, 250));
    assert!(drawn.contains("\n**...") && drawn.contains("columns 200 to 249"), "{drawn}");
    let drawn = in_terminal(&map(401, 400));
    assert!(
        drawn.contains("2 states in 2 layers") && drawn.contains("(0, 0) -> (0, 1)"),
        "{drawn}"
    );
}

#[test]
fn a_search_that_finds_nothing_ends_with_an_empty_queue() {
    for description in ["state a\nfront f\nlayer a", "row ..\nfront f\nlayer 0,0\nlayer 0,1"] {
        let replay = model(description).replay;
        let last = replay.steps.last().unwrap();
        assert_eq!((last.taken, last.joined), (replay.order.len(), replay.order.len()));
    }
}

#[test]
fn a_layer_that_has_only_begun_to_fill_is_not_counted() {
    let tree = "state a\nstate b\nstate c\nstate d\nfront f\nlayer a\nlayer b c\nlayer d\n\
                move a b\nmove a c\nmove b d\nstop c\n";
    assert_eq!(model(tree).tally.sizes, [1, 2]);
    assert!(in_terminal(tree).contains("d  (so far"));
    assert!(in_terminal("sizes 1 7\nunfinished").contains("7 or more"));
}

#[test]
fn a_goal_on_a_wall_is_drawn_as_a_wall() {
    let description = "row SG\nwall 0,1\nfront f\nlayer 0,0";
    assert!(in_terminal(description).starts_with(" S #G#"));
    assert!(model(description).legend.iter().any(|entry| entry.look == Look::Wall));
}

#[test]
fn no_arrow_comes_near_the_middle_of_a_cell() {
    let rows = "row .....\n".repeat(5);
    for end in (0..50).filter(|&end| end != 12) {
        let (level, row, col) = (end / 25, end / 5 % 5, end % 5);
        let model = model(&format!("{rows}level\n{rows}route 2,2 {level},{row},{col}"));
        let View::Map(sheet) = &model.view else { panic!("no map") };
        for pair in sheet.arrows[0].points.windows(2) {
            for (share, cell) in itertools::iproduct!(0..=100, 0..50) {
                let along = |from: f64, to: f64| from + (to - from) * f64::from(share) / 100.0;
                let (x, y) = sheet.corner(&model.picture.map, cell);
                let right = along(pair[0].0, pair[1].0) - x - 0.5;
                let down = along(pair[0].1, pair[1].1) - y - 0.5;
                assert!(right.abs().max(down.abs()) > 0.29, "to {end}, over {cell}");
            }
        }
    }
}

#[test]
fn texts_stay_text_in_every_kind_of_drawing() {
    let hostile = "</svg></script><script><!--\u{1b}";
    let keywords =
        ["front", "goal", "target", "note", "mark <J", "numbers", "labels", "result", "answer"];
    let texts = keywords.map(|keyword| format!("{keyword} {hostile}\n")).concat();
    let nodes = format!(
        "state a\nlabel a {hostile}\nstate b\n{texts}layer a\nlayer b\nmove a b {hostile}\n\
         refuse a - {hostile}\nroute a b\nby {hostile}\n"
    );
    for description in [TWO_FRONTS.to_string() + &texts, nodes.clone() + "sizes 1 1", nodes] {
        let model = Model::new(parse(&description).unwrap(), hostile.into());
        let (svg, page) = (svg::draw(&model), page::write(&model));
        assert!(svg.contains("&lt;/svg&gt;&lt;/script&gt;") && !svg.contains("<script"));
        assert!(!svg.contains("><<") && !page.contains("<!--"));
        assert_eq!(page.matches("</script").count(), 2, "the data's and the player's");
        assert!(!(svg + &page).contains('\u{1b}') && in_terminal(&description).contains("\\u{1b}"));
    }
}

#[test]
fn whatever_description_is_accepted_can_be_drawn() {
    let openings = [
        "row S.\nrow # \nstate a 0,0\nstate b 0,1 0,0\nstate c 0,0\nfront f",
        "row S.\nlevel\nrow .G\nstate a 0,0\nstate b 1,0,1\nstate c 0,1\nfront f",
        "state a\nstate b\nstate c\nfront f",
    ];
    let lines: Vec<_> = "layer a|layer b|layer c|layer b c|layer|layer 0,1|front g|move a b|move b a|\
        move c c|move a c|edge b c|restart a|restart c|stop a|stop b|refuse a 0,1 no|refuse b - no|\
        sizes 1 0|regions 2|unfinished|route a|route c b a|route 0,0 0,1|by x|label a y|wall 0,0|answer"
        .split('|')
        .collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for opening in openings.iter().cycle().take(600) {
        let mut description = opening.to_string();
        for _ in 0..rng.usize(..16) {
            let longer = format!("{description}\n{}", lines[rng.usize(..lines.len())]);
            description = if parse(&longer).is_ok() { longer } else { description };
        }
        let model = model(&description);
        let ending = model.ending();
        let result = ending.split_inclusive('.').next().unwrap();
        assert!(!model.replay.steps.is_empty(), "{description}");
        for drawn in [terminal::draw(&model, 160), svg::draw(&model), page::write(&model)] {
            assert!(drawn.contains(result), "{description}");
        }
    }
}
