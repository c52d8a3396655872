//! Random integer expressions that never panic in a release build.

use fastrand::Rng;

/// Each function has one variable of each type, named `my_u8` and so on.
pub const TYPES: [&str; 12] =
    ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "u128", "i128", "usize", "isize"];

/// One of the items, each as likely as another.
pub fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())]
}

/// A type. The two whose width is in question come more often.
pub fn any_type(random: &mut Rng) -> &'static str {
    let types = if random.u8(..4) == 0 { &TYPES[10..] } else { &TYPES };
    pick(random, types)
}

/// A number of any size, often next to a power of two.
pub fn literal(random: &mut Rng, ty: &str) -> String {
    let bits = match random.u8(..4) {
        0 => random.u128(..20),
        1 => (1_u128 << pick(random, &[7, 8, 15, 31, 32, 33, 62, 63, 64, 127])) - random.u128(..2),
        2 => !random.u128(..3),
        _ => random.u128(..) >> random.u32(..128),
    };
    format!("({bits:#x}_u128 as {ty})")
}

/// A test of two values.
pub fn condition(random: &mut Rng, depth: u32) -> String {
    let (ty, comparison) = (any_type(random), pick(random, &["<", "<=", ">", ">=", "==", "!="]));
    format!("{} {comparison} {}", expression(random, ty, depth), expression(random, ty, depth))
}

/// A value of type `ty`, with operations nested up to `depth`.
pub fn expression(random: &mut Rng, ty: &str, depth: u32) -> String {
    let Some(depth) = depth.checked_sub(1) else {
        return match random.u8(..4) {
            0 => literal(random, ty),
            1 => format!("(my_{} as {ty})", any_type(random)),
            _ => format!("my_{ty}"),
        };
    };
    let other = any_type(random);
    let [left, right, foreign] = [ty, ty, other].map(|ty| {
        let depth = random.u32(depth.saturating_sub(1)..=depth);
        expression(random, ty, depth)
    });
    let mut one_of = |words: &'static str| pick(random, &Vec::from_iter(words.split(' ')));
    match one_of("+ + + shift cast cast method checked constant bits rotate float if") {
        "+" => format!("({left} {} {right})", one_of("+ + - - * * & | ^ ^")),
        "shift" => format!("({left} {} {foreign})", one_of("<< >>")),
        "cast" => format!("({foreign} as {ty})"),
        "method" => {
            let method = one_of("min max saturating_add saturating_sub saturating_mul midpoint");
            format!("{left}.{method}({right})")
        }
        "checked" => {
            let method = one_of("div rem div rem div_euclid rem_euclid add sub mul");
            format!("{left}.checked_{method}({right}).unwrap_or(my_{ty})")
        }
        "constant" => format!("({left} {} {})", one_of("/ %"), one_of("3 7 10 64 101")),
        "bits" => {
            let method = one_of("count_ones leading_zeros trailing_zeros swap_bytes reverse_bits");
            format!("({foreign}.{method}() as {ty})")
        }
        "rotate" => format!("{left}.{}({foreign} as u32)", one_of("rotate_left rotate_right pow")),
        "float" => {
            let (float, operator) = (one_of("f32 f64"), one_of("+ - * / %"));
            let method = one_of("sqrt floor ceil round trunc abs");
            format!("((({left} as {float}) {operator} ({foreign} as {float})).{method}() as {ty})")
        }
        _ => format!("(if {} {{ {left} }} else {{ {right} }})", condition(random, depth)),
    }
}
