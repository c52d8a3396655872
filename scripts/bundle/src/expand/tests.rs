use super::*;
use crate::syntax::parse;

/// What a call expands to, without blanks.
fn expanded(rules: &str, arguments: &str) -> Option<String> {
    let rules = Macro::parse(&parse(rules).unwrap(), "::home")?;
    Some(rules.expand(&parse(arguments).unwrap())?.replace(' ', ""))
}

#[test]
fn the_first_rule_that_matches_is_taken() {
    let rules = "(a) => { 1 }; ($x:ident) => { $crate::$x }; ($($x:tt)*) => { 3 }";
    for (arguments, text) in [("a", "1"), ("b", "::home::b"), ("a b", "3"), ("", "3")] {
        assert_eq!(expanded(rules, arguments).unwrap(), text);
    }
}

#[test]
fn repetitions_nest_and_keep_their_separators() {
    let rules = "($($k:ident: $($v:literal)*),+ $(,)?) => { $([$(($k, $v)),*]);* }";
    assert_eq!(expanded(rules, "a: 1 -2, b:,").unwrap(), "[(a,1),(a,-2)];[]");
    assert_eq!(expanded(rules, ""), None);
}

#[test]
fn fragments_end_where_the_grammar_ends_them() {
    let types = "($($t:ty)*) => { $($t)|* }";
    assert_eq!(expanded(types, "u8 A<B, C<D>> &'a [E]").unwrap(), "u8|A<B,C<D>>|&'a[E]");
    let trees = "($($t:tt)*) => { $([$t])* }";
    assert_eq!(expanded(trees, "<<= < < 'a ..= ::").unwrap(), "[<<=][<][<]['a][..=][::]");
    let item = "($(#[$m:meta])* $v:vis fn $i:item) => { $($m)*|$v|$i }";
    assert_eq!(
        expanded(item, "#[a = 1] pub(crate) fn struct B;").unwrap(),
        "a=1|pub(crate)|structB;"
    );
}

#[test]
fn an_expression_stays_whole() {
    let rules = "($a:expr, $b:expr, $c:expr) => { $a * $b * $c }";
    assert_eq!(expanded(rules, "1 + 2, f(3), |a, b| a").unwrap(), "(1+2)*f(3)*(|a,b|a)");
}

#[test]
fn a_call_stays_where_a_local_variable_would_capture_an_argument() {
    let rules = "($p:ident, $e:expr) => { fn f($p: u8) -> u8 { let (x, _) = (1, 2); x + $e } }";
    assert_eq!(expanded(rules, "x, x"), None);
    assert!(expanded(rules, "y, y").is_some());
}

#[test]
fn a_name_means_the_last_definition_in_reach_unless_a_cfg_may_remove_it() {
    let mut scope = Scope::default();
    let mut define = |text: &str, stays_in_reach, is_gated| {
        let mark = scope.mark();
        scope.define("m", Macro::parse(&parse(&format!("() => {{{text}}}")).unwrap(), "crate"));
        scope.close(mark, stays_in_reach, is_gated);
        scope.find("m").and_then(|found| found.expand(&[]))
    };
    assert_eq!(define("first", true, false).unwrap(), "first");
    assert_eq!(define("in_a_module", false, false).unwrap(), "first");
    assert_eq!(define("second", true, false).unwrap(), "second");
    assert_eq!(define("on_windows", true, true), None);
}
