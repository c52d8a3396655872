use super::{page, parse, svg, terminal};

const TWO_FRONTS: &str = "row J.#\nrow ..<\nfront Joe\nlayer 0,0\nlayer 0,1 1,0\n\
                          front a & b\nlayer 1,2\nlayer 1,1\nroute 0,0 1,0\n";

fn in_terminal(description: &str) -> String {
    anstream::adapter::strip_str(&terminal::draw(&parse(description).unwrap())).to_string()
}

#[test]
fn the_terminal_tells_fronts_and_route_apart_without_colour() {
    let drawn = in_terminal(TWO_FRONTS);
    assert!(drawn.starts_with("[J] 1 ###\n[1]~1 ~< \n"), "{drawn}");
}

#[test]
fn a_revisit_is_drawn_beside_the_first_visit() {
    let description = "row S.R\nstate a 0,0\nstate b 0,1\nlabel b 5\nstate c 0,2\nstate d 0,1\n\
                       label d 4\nfront f\nlayer a\nlayer b\nlayer c\nlayer d\nroute a b c d";
    let sentence = "(0, 1) at step 1 with 5, and again at step 3 with 4";
    let drawn = in_terminal(description);
    assert!(drawn.contains("[1/3]") && drawn.contains(sentence), "{drawn}");
    let svg = svg::draw(&parse(description).unwrap(), "");
    assert!(svg.contains(">1</text>") && svg.contains(r#"class="again">3</text>"#), "{svg}");
}

#[test]
fn levels_stand_side_by_side() {
    let drawn = in_terminal("row S.\nlevel\nrow #.\nfront f\nlayer 0,0\nlayer 0,1\nlayer 1,0,1");
    assert_eq!(drawn.lines().nth(1).unwrap().split_whitespace().collect::<String>(), "S1###2");
}

#[test]
fn a_map_too_large_to_draw_gives_its_sizes_and_route() {
    let drawn =
        in_terminal(&("row .\n".repeat(61) + "front f\nlayer 0,0\nlayer 1,0\nroute 0,0 1,0"));
    assert!(
        drawn.contains("2 states in 2 layers") && drawn.contains("(0, 0) -> (1, 0)"),
        "{drawn}"
    );
}

#[test]
fn texts_stay_text_in_every_kind_of_drawing() {
    let hostile = "</svg></script><script><!--\u{1b}";
    let texts = format!("front {hostile}\nnote {hostile}\nresult {hostile}\n");
    let nodes = format!(
        "state a\nlabel a {hostile}\nstate b\n{texts}layer a\nlayer b\nmove a b {hostile}\n\
         route a b\nby {hostile}\n"
    );
    for description in [TWO_FRONTS.to_string() + &texts, nodes.clone() + "sizes 1 1", nodes] {
        let picture = parse(&description).unwrap();
        let (svg, page) = (svg::draw(&picture, hostile), page::write(&picture, hostile));
        assert!(svg.contains("&lt;/svg&gt;&lt;/script&gt;") && !svg.contains("<script"));
        assert!(!svg.contains("><<") && !page.contains("<!--"));
        assert_eq!(page.matches("</script").count(), 2, "the data's and the player's");
        assert!(!(svg + &page).contains('\u{1b}') && in_terminal(&description).contains("\\u{1b}"));
    }
}
