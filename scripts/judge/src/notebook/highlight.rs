//! Marks up Rust. It takes a line at a time, which is enough for the templates.

use crate::common::text::markup;
use regex_lite::Regex;

/// A class of the style sheet for each kind of token. An earlier kind wins.
const KINDS: [(&str, &str); 5] = [
    ("comment", "//.*"),
    ("literal", r#"b?"(?:\\.|[^"\\])*"|b?'(?:\\.|[^'\\])'|\b(?:\d\w*|true|false)\b"#),
    (
        "keyword",
        "\\b(?:as|break|const|continue|else|enum|fn|for|if|impl|in|let|loop|match|mod|move|mut|\
         pub|ref|return|static|struct|type|use|where|while)\\b",
    ),
    ("macro", r"\b[a-z_]+!"),
    ("type", r"\b(?:[A-Z]\w*|[iu](?:8|16|32|64|128|size)|bool|char|str)\b"),
];

/// Each line is an element, so that the style sheet can make an empty one low.
pub fn rust(code: &str) -> String {
    let pattern = KINDS.map(|(_, pattern)| format!("({pattern})")).join("|");
    let tokens = Regex::new(&pattern).expect("the patterns are valid");
    let line = |line: &str| {
        let (mut marked, mut done) = (String::new(), 0);
        for found in tokens.captures_iter(line) {
            let kinds = KINDS.iter().zip(found.iter().skip(1));
            for (class, token) in kinds.filter_map(|((class, _), token)| Some((class, token?))) {
                marked += &markup(&line[done..token.start()]);
                marked += &format!("<span class=\"{class}\">{}</span>", markup(token.as_str()));
                done = token.end();
            }
        }
        format!("<span class=\"line\">{marked}{}</span>", markup(&line[done..]))
    };
    code.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_keyword_in_a_string_or_a_comment_is_none() {
        let marked = super::rust(r#"let a: W<'a> = "if // \" <"; // for"#);
        assert_eq!(marked.matches("keyword").count(), 1, "{marked}");
        assert!(marked.contains(r#"&lt;'a&gt; = <span class="literal">"if // \" &lt;"</span>; "#));
        assert!(marked.contains(r#"<span class="comment">// for</span>"#));
    }
}
