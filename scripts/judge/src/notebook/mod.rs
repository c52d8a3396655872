//! The templates as one page to print, for contests that allow only paper.

mod hash;
mod highlight;

use crate::common::text::markup;
use anyhow::{Context, Result};
use itertools::{Itertools, chain};

/// The parts of a template's header after its first line. Each starts a line.
const PARTS: [&str; 4] = ["Task:", "Use it", "Cost:", "See:"];

/// A page has so many columns, each with one template. A browser that chose the breaks itself could
/// not tell the contents, which have the first page, their page numbers.
const COLUMNS: usize = 2;

struct Template<'a> {
    name: &'a str,
    purpose: &'a str,
    task: String,
    when: String,
    cost: String,
    code: &'a str,
    hash: String,
}

/// Takes each template's name and text.
pub fn write(templates: &[(&str, &str)]) -> Result<String> {
    let read =
        |&(name, text)| Template::read(name, text).with_context(|| format!("template {name}"));
    let entries: Vec<_> = templates.iter().map(read).collect::<Result<_>>()?;
    let numbered = || entries.iter().zip(1..);
    let header = format!(
        include_str!("../../assets/notebook/header.html"),
        command = markup(&hash::command()),
        contents = numbered().map(|(entry, number)| entry.row(number)).join("\n"),
    );
    let sections = numbered().map(|(entry, number)| entry.section(number)).collect_vec();
    let pages = chain!([header], sections.chunks(COLUMNS).map(|columns| columns.join("\n")));
    let page = |(content, number)| {
        format!("<div class=\"page\">\n{content}\n<footer>{number}</footer>\n</div>")
    };
    Ok(format!(
        include_str!("../../assets/notebook/page.html"),
        style = include_str!("../../assets/notebook/notebook.css"),
        pages = pages.zip(1..).map(page).join("\n"),
    ))
}

impl<'a> Template<'a> {
    fn read(name: &'a str, text: &'a str) -> Result<Self> {
        let lines = text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
        let code = text[lines.clone().map(str::len).sum()..].trim();
        let header = lines.map(|line| line["//!".len()..].trim()).collect_vec();
        let part = |opening: &str| {
            let first = header.iter().position(|line| line.starts_with(opening));
            let first = first.with_context(|| format!("no header line starts with `{opening}`"))?;
            let goes_on = |line: &&&str| !PARTS.iter().any(|other| line.starts_with(other));
            let rest = header[first + 1..].iter().take_while(goes_on);
            anyhow::Ok([&header[first]].into_iter().chain(rest).join(" "))
        };
        let (task, when, cost) = (part("Task:")?, part("Use it")?, part("Cost:")?);
        Ok(Template { name, purpose: header[0], task, when, cost, code, hash: hash::of(text) })
    }

    fn row(&self, number: usize) -> String {
        let [name, purpose, when] = [self.name, self.purpose, &self.when].map(prose);
        format!(
            "<tr><td>{number}</td><th><a href=\"#t{number}\">{name}</a></th>\
             <td>{purpose} <i>{when}</i></td><td><code>{}</code></td>\
             <td class=\"page-number\">{}</td></tr>",
            self.hash,
            number.div_ceil(COLUMNS) + 1
        )
    }

    fn section(&self, number: usize) -> String {
        let [name, purpose, task, when, cost] =
            [self.name, self.purpose, &self.task, &self.when, &self.cost].map(prose);
        format!(
            "<section id=\"t{number}\">\n<h2>{number}. <b class=\"name\">{name}</b> \
             <span>{purpose}</span> <code class=\"hash\">{}</code></h2>\n\
             <p><i>{when}</i> <b>{cost}</b><br>{task}</p>\n<pre>{}</pre>\n</section>",
            self.hash,
            highlight::rust(self.code)
        )
    }
}

/// What stands between backticks is set as code.
fn prose(text: &str) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => markup(piece),
        _ => format!("<code>{}</code>", markup(piece)),
    };
    text.split('`').enumerate().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_headers_parts_may_run_over_lines_and_stay_text() {
        let text = "//! A <b>.\n//!\n//! Task: read `n`\n//! twice.\n//! Use it now.\n\
                    //! Cost: O(1).\n//! See: elsewhere\n\nfn main() {}\n";
        let page = write(&[("a", text)]).unwrap();
        assert!(page.contains("<b>Cost: O(1).</b><br>Task: read <code>n</code> twice.</p>"));
        assert!(page.contains("A &lt;b&gt;.") && !page.contains("elsewhere"));
    }

    #[test]
    fn a_header_without_its_cost_is_refused() {
        let error = write(&[("a", "//! A.\n//! Task: b.\n//! Use it now.\n")]).unwrap_err();
        assert_eq!(format!("{error:#}"), "template a: no header line starts with `Cost:`");
    }
}
