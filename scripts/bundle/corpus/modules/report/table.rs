//! Names a dependency only inside a macro's arguments.

pub fn render(values: &[usize]) -> String {
    format!("| {} |", itertools::join(values, " | "))
}
