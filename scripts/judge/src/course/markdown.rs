//! Markdown as text for a terminal.

use crate::common::text;
use anstyle::{AnsiColor, Style};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

const STRONG: Style = Style::new().bold();
const CODE: Style = AnsiColor::Cyan.on_default();

/// Wraps all but blocks of code at `width` columns.
pub fn rendered(markdown: &str, width: usize) -> String {
    let mut page = Renderer { width, ..Renderer::default() };
    for event in Parser::new(markdown) {
        page.take(event);
    }
    page.lines.join("\n").trim_matches('\n').into()
}

#[derive(Default)]
struct Renderer {
    width: usize,
    lines: Vec<String>,
    /// The paragraph that is being collected, and the bullet that it gets.
    paragraph: String,
    bullet: String,
    /// For each list that is open, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    is_in_code: bool,
}

impl Renderer {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(code) if self.is_in_code => {
                self.lines
                    .extend(code.lines().map(|line| format!("    {}", text::printable(line))));
            }
            Event::Text(words) => self.paragraph += &text::printable(&words),
            // The marks stay, since without colour nothing else sets `.` apart from a full stop.
            Event::Code(code) => {
                self.paragraph += &format!("`{CODE}{}{CODE:#}`", text::printable(&code));
            }
            // Chinese has no space where a line ends.
            Event::SoftBreak if text::ends_in_chinese(&self.paragraph) => {}
            Event::SoftBreak | Event::HardBreak => self.paragraph.push(' '),
            Event::Start(Tag::Strong | Tag::Heading { .. }) => {
                self.paragraph += &STRONG.to_string()
            }
            Event::End(TagEnd::Strong) => self.paragraph += &format!("{STRONG:#}"),
            Event::End(TagEnd::Heading(_)) => {
                self.paragraph += &format!("{STRONG:#}");
                self.end_paragraph();
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.lines.pop_if(|line| line.is_empty());
                self.is_in_code = true;
            }
            Event::Start(Tag::List(first)) => {
                self.end_paragraph();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, *next + 1));
                self.bullet = number.map_or("- ".into(), |number| format!("{number}. "));
            }
            Event::End(TagEnd::Item) => self.end_paragraph(),
            Event::End(end @ (TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::List(_))) => {
                self.end_paragraph();
                self.lists.pop_if(|_| matches!(end, TagEnd::List(_)));
                self.is_in_code = false;
                self.lines.extend(self.lists.is_empty().then(String::new));
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = std::mem::take(&mut self.paragraph);
        if paragraph.is_empty() {
            return;
        }
        let first = "  ".repeat(self.lists.len()) + &std::mem::take(&mut self.bullet);
        let rest = " ".repeat(first.len());
        let options = textwrap::Options::new(self.width);
        let options = options.initial_indent(&first).subsequent_indent(&rest);
        self.lines.extend(textwrap::wrap(&paragraph, options).into_iter().map(String::from));
    }
}

#[test]
fn paragraphs_are_wrapped_by_their_width_and_code_is_left_alone() {
    let markdown = "## Input\n\nOne `n`,\nand then the rows.\n\n1. 先把所有起点入队，\n再取出队首。\n2. b\n\n\
        ```text\n0 0 0 0 0 0 0 0 0 0 0\n```\n";
    let plain = anstream::adapter::strip_str(&rendered(markdown, 18)).to_string();
    let expected = "Input\nOne `n`, and then\nthe rows.\n\n  1. 先把所有起点\n     入队，再取出\n     \
        队首。\n  2. b\n    0 0 0 0 0 0 0 0 0 0 0";
    assert_eq!(plain, expected);
}
